# %% [markdown]
# # Choosing a model
#
# No model is best for every table. This page narrows the field, and a fair comparison on your own
# data does the rest. [16. Capstone](16_capstone.ipynb) works through one, and the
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
#    luck, take the simpler.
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
