# %% [markdown]
# # Practice
#
# Reading a lesson makes it feel known. The test is whether you can use it a week later, when nobody
# tells you which lesson a question comes from. Say how far you have got, and you will get ten
# questions mixed from all of it. You need paper and at most a calculator.

# %%
from regression_course import practice

practice.start()

# %% [markdown]
# ## How it works
#
# Each question is drawn afresh, so remembering an answer is no use. Sometimes nothing is wrong with
# the code or the report that you are shown. Once you have answered, you see the worked solution and
# the section to reread. If you would only be guessing, choose **I don't know**: a lucky guess hides
# a gap.
#
# A question that you miss comes back the next day, with new numbers. Its topic counts as **shaky**
# until you get it right on a later day. It then returns after 3 days, and after 7, 21 and 60.
#
# **This lesson only** asks about the one lesson or primer that you choose. **Mock exam** sets up to
# 30 minutes of questions, and keeps the answers until the end.
#
# ## Your record
#
# The record of what you have missed is yours. It carries no marks, and is sent to nobody.
#
# | Where you practise | Where the record is |
# |---|---|
# | JupyterLab | In `practice-record.json`, beside this notebook. `regress progress` reads it too |
# | Colab | In your Google Drive, if you mount it first from the Files panel. Otherwise Colab forgets it |
# | The course's site | In that browser, on that device |
