# %% [markdown]
# # Assignment 28: Project
#
# Choose a question and a real table, and write a report that answers the question.
# [Lesson 28](../../course/28_project.ipynb) has a model report. Allow eight to twelve hours.
#
# There are no automatic checks. A person reads all that you add to this notebook, and marks it by
# the rubric below. A result of "we cannot tell" can earn full marks, and so can a first model that
# fails its check.
#
# ## Choose a table
#
# Use your own table, or one of these six. Load one of ours with its name, as in
# `table = data.load("schools")`. The questions are only suggestions. In every table, a yes or no is
# 1 or 0.
#
# <details><summary>schools: do smaller classes go with higher marks?</summary>
#
# A row is one of 420 school districts in California, in 1998–99. The state is thinking of hiring
# more teachers. How do marks differ between districts with more and fewer pupils for each teacher?
# Richer districts differ in both, so think about what to compare.
#
# `reading` and `maths` are mean test scores in the fifth grade. `pupils`, `teachers` and
# `computers` are totals, with part-time teachers as fractions. `spending` is dollars for each
# pupil, and `income` is the district's mean, in thousands of dollars. `cheap_lunch` is the per cent
# of pupils poor enough for a cheaper lunch, and `learning_english` the per cent still learning
# English. `county` is where the district lies. From Stock and Watson (2007).
#
# </details>
# <details><summary>ratings: do students give better ratings to better-looking teachers?</summary>
#
# A row is one of 463 courses at the University of Texas at Austin, in 2000–02. The university uses
# ratings in deciding promotions. Do they reflect things that have nothing to do with teaching? Many
# teachers appear more than once, and some ratings rest on few replies.
#
# `rating` is the course's mean, from 1 to 5. `teacher` numbers the 94 teachers. `beauty` is six
# students' mean score for the teacher's looks, measured from the average. `age`, `sex`, `minority`,
# `native_speaker` (of English) and `tenure_track` describe the teacher. `division` is lower for the
# early years, and `credits` is single for a small optional course. Of the students `enrolled`,
# `replies` gave a rating. From Hamermesh and Parker (2005).
#
# </details>
# <details><summary>mortgages: were Black applicants refused more often than similar others?</summary>
#
# A row is one of 2,380 applications for a mortgage in Boston, in 1990. A regulator wants to know
# whether the gap in refusals remains among applicants with similar finances. Think about which
# controls might themselves result from unfair treatment, and what the lenders knew that the table
# does not.
#
# `denied` is the outcome. `payments_to_income` is debt payments over income, and `loan_to_value` is
# the loan over the home's value. `credit_history` (1 to 6) and `mortgage_history` (1 to 4) are
# codes, in which 1 is best. `bad_record` marks a public record of bad credit, and
# `insurance_denied` a refusal of mortgage insurance. `black`, `single`, `self_employed` and
# `high_school` (finished it) describe the applicant. From Munnell, Tootell, Browne and McEneaney
# (1996).
#
# </details>
# <details><summary>doctor_visits: do people with private insurance see a doctor more?</summary>
#
# A row is one of 4,406 US residents aged 66 or more, in 1987–88. All had the state's basic
# insurance. A planner wants to know how many more visits are made by those who also have private
# insurance. Look at the zeros and at the largest counts, and remember that people choose whether to
# insure.
#
# `visits` counts visits to a doctor's office, and `hospital_stays` counts stays. `insured` marks
# private insurance, and `medicaid` the state's cover for the poor. `health` is the person's own
# opinion, `chronic` counts long-term conditions, and `activity` says whether daily life is limited.
# `age` and `education` are in years, and `income` is the family's, in thousands of dollars. There
# is also `sex`. From the National Medical Expenditure Survey, by way of Deb and Trivedi (1997).
#
# </details>
# <details><summary>road_deaths: does a tax on beer save lives?</summary>
#
# A row is one of 48 US states in one year, from 1982 to 1988. A state is thinking of raising its
# tax on beer, or its drinking age. What happened to deaths where others did? States differ hugely
# in size, and in much else that does not change.
#
# `deaths`, `night_deaths` and `deaths_18_20` count deaths on the road. `population` and
# `population_18_20` count people, and `miles` is millions of miles driven. `beer_tax` is dollars on
# a case, `drinking_age` is in years, and `jail` marks a compulsory sentence for a first offence of
# drunk driving (it has one gap). `unemployment` is a per cent, and `income` is 1987 dollars for
# each person. There are also `state` and `year`. From the US Department of Transportation, by way
# of Stock and Watson (2007).
#
# </details>
# <details><summary>births: how much lighter are the babies of smokers?</summary>
#
# A row is one of 1,000 births, drawn at random from those in the US in 2014. A midwife wants one
# honest figure for a leaflet. Think about whether the length of the pregnancy is a confounder or a
# mediator, and about the gaps in four columns.
#
# `weight` is the baby's, in pounds, and `sex` is the baby's too. `weeks` is the length of the
# pregnancy. `habit` says whether the mother smoked. `mother_age` and `father_age` are in years.
# `visits` counts visits to hospital during the pregnancy, `gained` is the pounds that the mother
# gained, and `marital` says whether she was married. From the National Center for Health
# Statistics.
#
# </details>
#
# **Your own table** should be real, have about 50 rows or more, and hold nothing private about
# anyone. Save the sheet as "CSV UTF-8", in the same folder as this notebook. (On Colab, upload it
# in the Files panel.) Read it by its name alone, with no folder in front:
#
# ```python
# table = own_data.read("my_table.csv")
# table = table.rename(columns={"Price (USD)": "price"})  # a formula needs simple names
# table.dtypes  # a column of numbers should say float64
# ```
#
# `own_data.read` takes numbers as spreadsheets write them, such as `1,200`, `15%` and `$(300.00)`.
# It tells you what to do with a column of dates. It keeps a row of totals, so look at
# `table.tail()`, and drop any such row first.
#
# ## The rubric
#
# | Part | Points | For full marks |
# |---|---:|---|
# | Question and plan | 3 | One question that a number can answer. You say whether it is a prediction, a comparison or a cause. The plan names the model and what you will report, with a reason for each feature |
# | The data | 3 | You say where the table came from, what a row is, and the units. A labelled figure shows the main relation. You count the gaps and odd values, and give a reason for any row left out |
# | First fit | 3 | The model suits the target and the question. Its uncertainty allows for how the rows arose. A prediction is scored on held-out rows, against a baseline |
# | Check | 3 | You simulate tables from the fitted model, and compare them with the real one, in a way that could show a fault. You say what you see |
# | Revision | 2 | You change the model for a reason that the check gave, and check again. If the check found nothing, you try another reasonable model. You report everything that you tried |
# | Conclusion | 3 | You answer the question in plain words and real units, with an interval, and claim no more than the design allows |
# | Limits | 2 | You name two limits of this table or design, and say what each could do to the answer |
# | Presentation | 1 | The notebook runs from top to bottom, and each number in the text appears in an output |
#
# A forest or another model with no noise of its own can be simulated too: add held-out residuals,
# drawn at random, to its predictions.
#
# ## Handing in
#
# 1. Restart the kernel, run all the cells, and save.
# 2. Hand in this notebook. If you used your own table, hand in its CSV file too, under the same
#    name as in your code. If you can send only one file, zip the two together.
#
# Your notebook is run again before it is marked, with no internet, and with 30 seconds for each
# cell unless your instructor allows more. It can use numpy, pandas, scipy, statsmodels,
# scikit-learn, matplotlib, seaborn and the course's own library. Give every random generator a
# seed, so that the marker sees the numbers that you wrote about. If a cell fails there, the marker
# sees the outputs that you saved, with a note that says so.

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false, "task": false}
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf

from regression_course import data, own_data, plots

# %% [markdown] nbgrader={"grade": false, "grade_id": "report", "locked": true, "points": 20, "schema_version": 3, "solution": false, "task": true}
# ## Your report (20 points)
#
# Write your report below this cell, in as many text and code cells as you need. Aim for 800 to
# 1,500 words and three to six figures. Use six headings: **Question and plan**, **The data**,
# **First fit**, **Check**, **Revision** and **Conclusion**. Put the limits in the conclusion. Write
# the plan before you fit anything, and leave it as you wrote it.
#
# <details><summary>How to add a cell</summary>
#
# In JupyterLab, click **+** in the toolbar. For text, change its type there from Code to Markdown.
# On Colab, use **+ Code** and **+ Text**.
#
# </details>
#
# === BEGIN MARK SCHEME ===
#
# - 3 points: **Question and plan.** One each: a question that a number can answer; whether it is a
#   prediction, a comparison or a cause; a planned model, with reasons for its features.
# - 3 points: **The data.** One each: source, row and units; a labelled figure of the main relation;
#   gaps and odd values counted, with a reason for any row left out.
# - 3 points: **First fit.** One each: the model suits the target; its features suit the question;
#   its uncertainty suits how the rows arose, or a prediction is scored on held-out rows against a
#   baseline.
# - 3 points: **Check.** One each: tables simulated from the fit; a comparison with the real table
#   that could show a fault; a correct reading of it.
# - 2 points: **Revision.** One each: a change that follows from the check and is checked again, or
#   another reasonable model if nothing failed; everything tried is reported.
# - 3 points: **Conclusion.** One each: the answer in plain words and real units; an interval, read
#   correctly; no claim beyond the design.
# - 2 points: **Limits.** One for each limit of this table or design, with what it could do to the
#   answer.
# - 1 point: **Presentation.** It runs from top to bottom, and the text's numbers appear in its
#   outputs.
#
# Mark the reasoning, and not the result. A report that did not run loses the last point only, if
# its saved outputs follow from its code.
#
# === END MARK SCHEME ===
