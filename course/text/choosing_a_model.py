# %% [markdown]
# # Choosing a model
#
# No model is best for every table. This page narrows the field, and a fair comparison on your own
# data does the rest. If you want an effect and not a prediction, go to [To explain](#To-explain).
# [16. Capstone](16_capstone.ipynb) works through one, and the
# [glossary](glossary.ipynb) explains the terms.
#
# ## The order of work
#
# 1. **Fix the score.** RMSE if large misses cost far more than small ones, MAE if cost grows in step
#    with the miss.
# 2. **Set a test set aside,** and calibration rows if you want intervals. Keep related rows
#    together. To predict the future, test on the latest rows.
# 3. **[Look at the rest](03_exploring_data.ipynb)** for errors, gaps and bends.
# 4. **Fit two baselines:** the mean, and least squares.
# 5. **Improve the features,** with logarithms, ratios and what you know of the subject.
# 6. **Compare a few models [on the same folds](08_degree_selection.ipynb).** When the gap could be
#    chance, take the simpler.
# 7. **Test once,** and report the error with [intervals](14_uncertainty.ipynb) and limits.
#
# ## The candidates
#
# | Model | Try it when | Tune | Scale the features? | Beyond the data it | Watch for |
# |---|---|---|---|---|---|
# | [Least squares](04_multiple_regression.ipynb) | You must explain the weights, or have few rows | Nothing | Only if sizes differ hugely | Carries straight on | Outliers, and features that repeat each other |
# | [Gradient descent](05_gradient_descent.ipynb) | The same linear model has too many rows to solve at once | Learning rate | Yes | Carries straight on | A rate that crawls or diverges |
# | [Polynomial](06_polynomial_regression.ipynb) | A few features bend smoothly | Degree | Yes | Shoots away | Wild swings at high degree |
# | [Ridge](12_ridge_and_lasso.ipynb) | Features are many or correlated | Penalty | Yes | Carries straight on | Weights are shrunk on purpose |
# | [Lasso](12_ridge_and_lasso.ipynb) | You expect only a few features to matter | Penalty | Yes | Carries straight on | An unsteady choice among correlated features |
# | [SVR, RBF kernel](09_support_vector_regression.ipynb) | The shape is smooth but unknown, with up to some thousands of rows | C, ε, γ | Yes, and mind the target's units | Fades to a constant | Slow fits on large tables |
# | [Tree](10_regression_trees.ipynb) | People must follow the rules by hand | Depth or leaf size | No | Stays flat | New data, very different tree |
# | [Forest](11_random_forests.ipynb) | You want a good result with little tuning | Features per split, leaf size | No | Stays flat | Predictions pulled in at the extremes |
# | [Boosting](13_gradient_boosting.ipynb) | Accuracy comes first, and you can validate | Rate, rounds, depth | No | Stays flat | Too many rounds |
# | [Nearest neighbours](27_neighbours_and_dimensions.ipynb#Nearest-neighbours) | There are many rows and few features, all of which matter | Number of neighbours | Yes | Stays flat | Useless features |
# | [Principal components](27_neighbours_and_dimensions.ipynb#Principal-components-regression) | Many features move together, and may outnumber the rows | Number of components | If their units differ | Carries straight on | A small component that matters |
# | [Bayesian regression](25_bayesian_regression.ipynb) | Rows are few, and you know something about the coefficients | Nothing, but check the prior | Match the prior to their units | Carries straight on, with widening intervals | A prior that decides the answer |
#
# ## When the result disappoints
#
# | You see | Try |
# |---|---|
# | Training and validation errors both high | Better features, a model that can bend, or a weaker penalty |
# | Training error low, validation error high | More rows, a stronger penalty, or a simpler model: it is [overfitting](07_overfitting.ipynb) |
# | Misses that grow with the prediction | The logarithm of a positive target. You then predict roughly the median |
# | A few wild targets steering the fit | Checking those rows, then absolute loss or SVR |
# | Two unlike models nearly tied | The average of their predictions |
# | Huge weights of opposite sign | Ridge, or dropping a repeated feature. See also [15. Numerical stability](15_numerical_stability.ipynb) |
# | A score too good to believe | A search for leakage: related rows across folds, or a feature that is known only afterwards |
#
# Whichever you choose, it predicts for rows like those it learnt from. A good score does not show
# that changing a feature would change the target.
#
# ## To explain
#
# When the question is what an effect is and how sure you are, no test set can choose for you.
#
# 1. **Name one treatment and one target,** before you look at any p-value.
# 2. **Choose the controls from [how the data arose](20_cause_and_effect.ipynb):** confounders in,
#    mediators and colliders out.
# 3. **Choose the model by the target,** from the first table below.
# 4. **[Check it](17_checking_a_model.ipynb),** and mend what the second table names.
# 5. **[Report](18_inference.ipynb) the estimate and its interval,** in the target's units, with
#    everything else that you tried.
#
# | The target is | Use | A weight gives |
# |---|---|---|
# | An amount | [Least squares](18_inference.ipynb) | A difference |
# | A positive amount whose misses grow with it | [Its logarithm](19_logs_interactions_splines.ipynb#Reading-weights-with-logs) | A per cent difference |
# | Yes or no | [Logistic regression](21_logistic_regression.ipynb) | An odds ratio |
# | A count | [Poisson regression](22_count_regression.ipynb), with an offset for exposure | A rate ratio |
#
# | You find | Use |
# |---|---|
# | A bend, or an effect that differs by group | [A spline, or an interaction](19_logs_interactions_splines.ipynb) |
# | Unequal spread | [Robust standard errors](18_inference.ipynb#Robust-standard-errors) |
# | A few rows that decide the answer | [Both fits](17_checking_a_model.ipynb#Added-variable-plots), with the rows named |
# | Counts that vary more than their mean | [Quasi-Poisson, or the negative binomial](22_count_regression.ipynb#Extra-spread) |
# | Rows in groups, or in order of time | [Clustered errors, a mixed model, or Newey–West errors](23_groups_and_time.ipynb) |
# | Gaps | [Multiple imputation](24_missing_data.ipynb#Multiple-imputation), once you have asked why they are there |
# | Too few rows, or a logistic fit that separates | [A weakly informative prior](25_bayesian_regression.ipynb#The-Metropolis-sampler) |
#
# If there are confounders that nobody measured, adjusting cannot remove them. Look for a design.
#
# | You have | Use | It assumes |
# |---|---|---|
# | The same units seen many times, with a treatment that varies | [Fixed effects](26_causal_designs.ipynb#Fixed-effects) | No confounder changes within a unit |
# | One group treated from a date, and another not | [A difference in differences](26_causal_designs.ipynb#Difference-in-differences) | Parallel trends |
# | A cut-off that decides who is treated | [A regression discontinuity](26_causal_designs.ipynb#Regression-discontinuity) | Nothing else jumps there |
# | Something like a lottery that encourages the treatment | [An instrument](26_causal_designs.ipynb#Instruments) | It acts only through the treatment |
#
# [28. Project](28_project.ipynb) shows a whole report, from question to conclusion.
