# %% [markdown]
# # Glossary
#
# The course's [symbols](#Symbols), then its terms: [A to D](#A-to-D), [E to L](#E-to-L),
# [M to R](#M-to-R) and [S to Z](#S-to-Z). Each term links to the place where it is taught best: a
# lesson by its number, or a primer by its name. Where other books use another word, both are here.
#
# ## Symbols
#
# These mean the same in every lesson.
#
# | Symbol | Means |
# |:---|:---|
# | $n$, $p$ | The number of rows, and of features |
# | $x$, $y$ | A feature, and the target (response). $y_i$ is the target of row $i$ |
# | $\bar y$, $\hat y$ | The mean of the targets, and a prediction |
# | $e$ | A residual, $y - \hat y$ |
# | $\beta$, $w$ | True weights (coefficients), and fitted ones. $w_0$ is the intercept |
# | $X$, $X^\top$ | The design matrix, and its transpose. In lesson 12 it is centred and has no column of ones |
# | $\sum_i$ | Add up over all the rows |
# | $L$, $\nabla L$ | The loss or objective, and its gradient |
# | $\eta$ (eta) | The learning rate |
# | $d$ | A polynomial's degree |
# | $\lambda$ (lambda) | The strength of a penalty |
# | $B$, $M$ | The number of trees or resamples, and of boosting rounds |
# | $h$ | Leverage |
# | $\alpha$ (alpha) | How often a test or an interval may be wrong |
# | $\mu$ (mu), $\ell$ | A predicted mean or probability, and the log-likelihood |
# | $v$ | A row weight. In lesson 21, a row's curvature, which acts as one |
# | $\tau$ (tau) | The standard deviation of groups' true values |
# | $\phi$ (phi) | The dispersion of counts |
# | $\kappa$ (kappa) | The condition number |
# | $\operatorname{E}[\dots]$ | An average over all the samples that might have been drawn |
#
# Custom gives a few letters more than one job. Each lesson says which it means.
#
# | Symbol | Means |
# |:---|:---|
# | $\varepsilon$ (epsilon) | The error term. In lesson 9, half the height of the tube |
# | $e$ | A residual, except in $e^x$, where it is the number 2.718… |
# | $\sigma$ (sigma) | A true standard deviation, usually the error term's. In lesson 15, a singular value |
# | $s$ | A standard deviation measured from data. In lesson 9, the side of the tube |
# | $\rho$ (rho) | In lesson 11, the correlation between two trees. In lesson 12, a sum of products. In 23, how much of an error carries over to the next |
# | $k$ | The number of folds, or a counter. In lesson 27, the number of neighbours or of components |
# | $m$ | A count: of weights in lesson 8, features at a split in 11, rounds so far in 13, calibration rows in 14, imputed copies in 24. In 25, a prior's mean |
# | $z$ | In lesson 5, a standardised feature. In 19, a dummy. In 20, an omitted variable. In 21 and 22, the linear predictor |
# | $q$ | In lessons 13 and 17, a quantile's fraction. In 14, an interval's half-width. In 15, a column of $Q$ |
#
# scikit-learn's `alpha` is a penalty in `Ridge` and `Lasso`, and a quantile in boosting. Neither is
# our $\alpha$.

# %% [markdown]
# ## A to D
#
# | Term | Means | Lesson |
# |:---|:---|---:|
# | **absolute loss** | The size of a residual, as a loss. It leads to the median, as the square leads to the mean. | [13](13_gradient_boosting.ipynb#Other-losses) |
# | **added-variable plot** | The target against one feature, each less what the other features predict. Its slope is that feature's weight. | [17](17_checking_a_model.ipynb#Added-variable-plots) |
# | **additive model** | A sum of one smooth curve for each feature. | [19](19_logs_interactions_splines.ipynb#Additive-models) |
# | **adjust (control)** | To include a variable as a feature, so as to compare rows that agree in it. | [20](20_cause_and_effect.ipynb#Confounders) |
# | **adjusted R²** | R² less a charge for each feature: 1 − (1 − R²)(n − 1)/(n − p − 1). | [4](04_multiple_regression.ipynb#Backward-elimination) |
# | **AIC** | The Akaike information criterion, −2ℓ + 2m, for which lower is better. For least squares it is n ln(SSE/n) + 2m, plus a constant. | [8](08_degree_selection.ipynb#AIC-and-BIC), [21](21_logistic_regression.ipynb#Mending-the-model) |
# | **analysis of variance (ANOVA)** | A table of F-tests, each for a group of columns such as one category's dummies. | [18](18_inference.ipynb#The-F-test) |
# | **attenuation** | The flattening of a slope by noise in its feature. | [24](24_missing_data.ipynb#Noise-in-a-feature) |
# | **AUC** | The area under the ROC curve: the probability that a random yes has a higher prediction than a random no. | [21](21_logistic_regression.ipynb#ROC-curves) |
# | **autocorrelation** | The correlation of a series with itself some steps earlier. | [23](23_groups_and_time.ipynb#Autocorrelation) |
# | **autoregressive series** | A series in which each value is a fraction of the one before, plus fresh noise. | [23](23_groups_and_time.ipynb#Autocorrelation) |
# | **average predictive comparison** | The change in predicted probability when one feature changes, averaged over the rows. Also called an average marginal effect. | [21](21_logistic_regression.ipynb#Effects-as-probabilities) |
# | **back substitution** | Solving an upper triangular system from its last equation to its first. | [15](15_numerical_stability.ipynb#Back-substitution) |
# | **backward elimination** | Dropping the feature with the largest p-value and refitting, until no p-value is above α. | [4](04_multiple_regression.ipynb#Backward-elimination) |
# | **bagging** | Averaging the predictions of models that were each fitted to their own bootstrap sample. | [11](11_random_forests.ipynb#Averaging-trees) |
# | **balance check** | A look for a jump or a difference in something that the treatment cannot have changed. | [26](26_causal_designs.ipynb#Regression-discontinuity) |
# | **bandwidth** | How far from the cut-off a row may be, and still be used. | [26](26_causal_designs.ipynb#Regression-discontinuity) |
# | **base case** | An input that a recursive function answers without calling itself. | [10](10_regression_trees.ipynb#Trees-and-recursion) |
# | **baseline (category)** | The category that has no dummy variable, with which the others are compared. | [4](04_multiple_regression.ipynb#Dummy-variables) |
# | **baseline (model)** | A simple rule that any serious model must beat. | [16](16_capstone.ipynb#Every-model-on-the-same-folds) |
# | **basis** | The columns whose weighted sum makes a curve. | [19](19_logs_interactions_splines.ipynb#Splines) |
# | **batch descent** | Gradient descent in which every step uses every row. | [5](05_gradient_descent.ipynb#A-few-rows-at-a-time) |
# | **Bayes' rule** | The posterior is in proportion to the prior times the likelihood. | [25](25_bayesian_regression.ipynb#Prior,-likelihood-and-posterior) |
# | **bend** | Any departure from a straight line. | [6](06_polynomial_regression.ipynb#Degree-as-bends) |
# | **bias** | How far an estimate or a prediction is from the truth, on average over all possible samples. With none, it is unbiased. | [7](07_overfitting.ipynb#Bias-and-variance), [chance](primer_chance.ipynb#Sampling-distributions) |
# | **bias-variance trade-off** | Making a model more flexible tends to lower its bias and raise its variance. | [7](07_overfitting.ipynb#Bias-and-variance) |
# | **BIC** | The Bayesian information criterion, n ln(SSE/n) + m ln n, for which lower is better. | [8](08_degree_selection.ipynb#AIC-and-BIC) |
# | **binary encoding** | Numbering the categories and writing each number in base two, a digit to a column. | [3](03_exploring_data.ipynb#Turning-categories-into-numbers) |
# | **binary response** | A response that is yes or no, written 1 or 0. | [21](21_logistic_regression.ipynb) |
# | **binned residuals** | The mean residual in each bin of a feature, which should be near zero. | [21](21_logistic_regression.ipynb#Binned-residuals) |
# | **blend** | An average of the predictions of two or more models. | [16](16_capstone.ipynb#Blending) |
# | **Bonferroni correction** | Dividing α by the number of tests, so that the chance of any false alarm is at most α. | [18](18_inference.ipynb#Many-comparisons) |
# | **boosting** | Building a model by adding small trees in turn, each fitted to what the earlier ones still get wrong. | [13](13_gradient_boosting.ipynb#Fitting-what-is-left-over) |
# | **bootstrap sample** | n rows drawn with replacement from the n rows of the data. | [11](11_random_forests.ipynb#The-bootstrap) |
# | **box plot** | A box from Q₁ to Q₃ with a bar at the median, and whiskers to the last values inside the fences. | [3](03_exploring_data.ipynb#Outliers-and-the-IQR-rule) |
# | **broadcasting** | How numpy repeats an array along an axis of length 1, to pair it with a larger one. | [python](primer_python.ipynb#Broadcasting-and-axes) |
# | **calibrated** | Of probabilities: of the rows given 30%, about 30% turn out yes, and so on. | [21](21_logistic_regression.ipynb#Calibration) |
# | **calibration set** | The $m$ rows held back from fitting, whose misses set the width of a conformal interval. | [14](14_uncertainty.ipynb#Split-conformal-intervals) |
# | **cancellation** | The loss of correct digits when two nearly equal numbers are subtracted. | [15](15_numerical_stability.ipynb#Counting-correct-digits) |
# | **candidate thresholds** | The midpoints between neighbouring distinct values of a feature. | [10](10_regression_trees.ipynb#Choosing-a-split) |
# | **categorical** | Of a column: holding names, not quantities. | [3](03_exploring_data.ipynb#First-questions-for-any-table) |
# | **causal diagram** | Variables joined by an arrow from each cause to what it changes. | [20](20_cause_and_effect.ipynb#Confounders) |
# | **causal effect** | The difference between the outcomes with and without a treatment, for the same case. | [20](20_cause_and_effect.ipynb) |
# | **central difference** | An estimate of a derivative from the loss a small nudge above and below a weight. | [5](05_gradient_descent.ipynb#Checking-a-gradient) |
# | **centre** | To subtract a column's mean, or another chosen value, from each of its values. | [19](19_logs_interactions_splines.ipynb#Centring), [12](12_ridge_and_lasso.ipynb#Ridge-regression) |
# | **chain rule** | The derivative of a function of a function is the product of their derivatives. | [slopes](primer_slopes.ipynb#The-chain-rule) |
# | **chained equations** | Filling each column from the others in turn, several times round. | [24](24_missing_data.ipynb#Multiple-imputation) |
# | **chi-squared distribution** | The curve that a likelihood-ratio statistic follows, approximately, when the added columns are useless. | [21](21_logistic_regression.ipynb#The-likelihood-ratio-test) |
# | **child** | One of the two nodes directly below a split. | [10](10_regression_trees.ipynb#Reading-a-tree) |
# | **classification** | Turning each row's probability into a yes or a no. | [21](21_logistic_regression.ipynb#A-threshold-from-costs) |
# | **cluster** | A group of rows whose errors are related. | [23](23_groups_and_time.ipynb#Within-and-between-groups) |
# | **clustered standard error** | A standard error that lets the errors within a group be related. | [23](23_groups_and_time.ipynb#Clustered-standard-errors) |
# | **coefficient** | The standard word for a weight, used throughout part two. It compares rows that agree in all the model's other features. | [4](04_multiple_regression.ipynb#Reading-coefficients) |
# | **collider** | A common effect of two variables. Holding it fixed links them. | [20](20_cause_and_effect.ipynb#Colliders) |
# | **collinear (multicollinearity)** | Of features: in, or close to, a straight-line relation with one another. | [3](03_exploring_data.ipynb#Correlation) |
# | **complete-case analysis** | Fitting only the rows that have no gaps. Also called listwise deletion. | [24](24_missing_data.ipynb#Why-values-go-missing) |
# | **complex number** | A number with a real and an imaginary part; a root is a place on the x axis only if its imaginary part is zero. | [6](06_polynomial_regression.ipynb#Degree-as-bends) |
# | **compliers** | Those whose treatment an instrument changes. Their effect is the local average treatment effect. | [26](26_causal_designs.ipynb#Two-stage-least-squares) |
# | **comprehension** | A loop inside brackets that builds a list or a dictionary. | [python](primer_python.ipynb#Comprehensions) |
# | **condition number** | The largest singular value divided by the smallest. | [15](15_numerical_stability.ipynb#Conditioning) |
# | **confidence interval** | An interval from a method that contains a true coefficient or average in a stated share of samples. | [18](18_inference.ipynb#Confidence-intervals), [14](14_uncertainty.ipynb#Bootstrap-intervals) |
# | **confounder** | A common cause of the treatment and the target. | [20](20_cause_and_effect.ipynb#Confounders) |
# | **contour** | A curve that joins weights with the same loss. | [5](05_gradient_descent.ipynb#Walking-down-the-loss-surface) |
# | **contrast** | A combination of weights, such as the difference of two, with its own standard error. | [18](18_inference.ipynb#Contrasts) |
# | **converge** | To settle on an answer as the steps go by. | [5](05_gradient_descent.ipynb#Walking-down-the-loss-surface) |
# | **Cook's distance** | The summed squared change in all predictions when one row is left out, divided by $(p + 1)s^2$. | [14](14_uncertainty.ipynb#Influence) |
# | **coordinate descent** | Minimising by giving one weight at a time its best value while the others stay still. | [12](12_ridge_and_lasso.ipynb#Coordinate-descent) |
# | **correct digits** | Minus the base-10 logarithm of the relative error. | [15](15_numerical_stability.ipynb#Counting-correct-digits) |
# | **correlation** | A number from −1 to 1 that says how tightly two columns follow one straight line. | [3](03_exploring_data.ipynb#Correlation) |
# | **correlation matrix** | The table of correlations between every pair of columns. | [3](03_exploring_data.ipynb#Correlation) |
# | **cost-complexity pruning** | Pruning to the tree with the smallest SSE plus λ times its number of leaves. | [10](10_regression_trees.ipynb#Pruning) |
# | **counterfactual** | The outcome that a case would have had under the treatment that it did not get. | [20](20_cause_and_effect.ipynb) |
# | **covariance** | The average product of two quantities' deviations from their means. | [chance](primer_chance.ipynb#Independence) |
# | **covariance matrix** | A table with the variances of several quantities on its diagonal, and their covariances elsewhere. | [25](25_bayesian_regression.ipynb#Several-weights) |
# | **covariate** | Another word for a feature, above all one that is included in order to adjust for it. | [20](20_cause_and_effect.ipynb#Confounders) |
# | **coverage (of a confidence interval)** | The share of reruns of a study in which the interval contains the true value. | [17](17_checking_a_model.ipynb#What-each-assumption-buys) |
# | **coverage (of a prediction interval)** | The share of new targets that fall inside their intervals. | [14](14_uncertainty.ipynb#Measuring-coverage) |
# | **credible interval** | A range that holds a stated share of the posterior. | [25](25_bayesian_regression.ipynb#A-posterior-on-a-grid) |
# | **cross term** | The product of two features, which lets the effect of one depend on the other. Statisticians call it an interaction. | [6](06_polynomial_regression.ipynb#Several-features) |
# | **curse of dimensionality** | With many features, no row is near any other. | [27](27_neighbours_and_dimensions.ipynb#The-curse-of-dimensionality) |
# | **curvature** | The rate at which the gradient of the log-likelihood falls as a coefficient rises. | [21](21_logistic_regression.ipynb#Climbing-to-the-maximum) |
# | **cutoff** | The share of the largest singular value at or below which the others are treated as zero. | [15](15_numerical_stability.ipynb#The-singular-value-decomposition) |
# | **degree** | The highest power in a polynomial. | [6](06_polynomial_regression.ipynb#Still-linear-in-the-weights) |
# | **degrees of freedom** | The number of rows less the number of fitted weights, n − p − 1. | [4](04_multiple_regression.ipynb#The-formula-for-a-standard-error) |
# | **density curve** | A smooth version of a histogram, made by adding up a small bump on every value. | [3](03_exploring_data.ipynb#One-column-at-a-time) |
# | **depth** | The number of questions on a tree's longest path from root to leaf. | [10](10_regression_trees.ipynb#Reading-a-tree) |
# | **derivative** | How steeply one quantity changes as another does. | [slopes](primer_slopes.ipynb#The-slope-of-a-curve) |
# | **design matrix** | A table with a row for each observation, a column of ones, and a column for each feature. | [2](02_matrix_least_squares.ipynb#The-design-matrix) |
# | **development set** | The rows on which every choice of features and model is made, kept apart from the calibration and test sets. | [16](16_capstone.ipynb#Split-before-you-choose) |
# | **deviance** | Twice the log-likelihood by which a model falls short of a perfect fit. | [22](22_count_regression.ipynb#Deviance) |
# | **difference in differences** | The treated group's change, less the comparison group's. | [26](26_causal_designs.ipynb#Difference-in-differences) |
# | **differencing** | Replacing each value of a series by its change from the one before. | [23](23_groups_and_time.ipynb#Where-it-goes-wrong) |
# | **direct effect** | The part of an effect that does not pass through a mediator. | [20](20_cause_and_effect.ipynb#Mediators) |
# | **dispersion** | How many times larger the counts' variance is than the Poisson model says. | [22](22_count_regression.ipynb#Extra-spread) |
# | **distribution** | The values that a random quantity can take, and how likely each is. | [chance](primer_chance.ipynb#Distributions) |
# | **distribution shift** | A difference between the rows that a model was built on and those it is used on. | [14](14_uncertainty.ipynb#Where-it-goes-wrong) |
# | **diverge** | To overshoot further at every step, because the learning rate is too large. | [5](05_gradient_descent.ipynb#The-learning-rate) |
# | **dot product** | Two vectors multiplied entry by entry, and added up. | [matrices](primer_matrices.ipynb#The-dot-product) |
# | **double descent** | A second fall in the test error, once there are more weights than rows. | [27](27_neighbours_and_dimensions.ipynb#Double-descent) |
# | **dual coefficient** | The multiplier, between −C and C, of one training row's kernel in an SVR prediction. | [9](09_support_vector_regression.ipynb#Kernels) |
# | **dummy variable** | A feature that is 1 for one category and 0 otherwise. | [4](04_multiple_regression.ipynb#Dummy-variables) |
# | **dummy variable trap** | Giving every category a column as well as the intercept, which makes XᵀX singular. | [4](04_multiple_regression.ipynb#Dummy-variables) |

# %% [markdown]
# ## E to L
#
# | Term | Means | Lesson |
# |:---|:---|---:|
# | **early stopping** | Ending the fit once validation error has stopped improving, and keeping the best round. | [13](13_gradient_boosting.ipynb#Early-stopping) |
# | **effect plot** | The prediction against one feature, with the others held at chosen values. | [19](19_logs_interactions_splines.ipynb#Effect-plots) |
# | **effective degrees of freedom** | How many freely fitted weights a ridge fit is worth, from at most p at λ = 0 down towards 0. | [12](12_ridge_and_lasso.ipynb#Paths) |
# | **elasticity** | The per cent difference in the target that goes with 1% more of a feature. | [19](19_logs_interactions_splines.ipynb#Reading-weights-with-logs) |
# | **encoding** | A rule that replaces each category with a row of numbers. | [3](03_exploring_data.ipynb#Turning-categories-into-numbers) |
# | **ensemble** | A model that combines the predictions of several models. | [11](11_random_forests.ipynb#Averaging-trees) |
# | **epoch** | One pass through all the training rows. | [5](05_gradient_descent.ipynb#A-few-rows-at-a-time) |
# | **epsilon tube (ε-tube)** | The band from ε below the fit to ε above it, inside which a residual costs nothing. | [9](09_support_vector_regression.ipynb#The-tube-and-the-slack) |
# | **epsilon-insensitive loss** | The size of a residual less ε, or 0 if that is negative. | [9](09_support_vector_regression.ipynb#The-tube-and-the-slack) |
# | **error term** | All that affects a target apart from the features in the model. | [1](01_simple_least_squares.ipynb#The-graph-of-averages) |
# | **Euclidean distance** | The root of the sum of the squared differences between two rows. | [27](27_neighbours_and_dimensions.ipynb#Nearest-neighbours) |
# | **exchangeability** | The property that every order of the rows is equally likely, as for independent draws from one source. | [14](14_uncertainty.ipynb#Where-it-goes-wrong) |
# | **exclusion restriction** | The assumption that an instrument affects the outcome only through the treatment. | [26](26_causal_designs.ipynb#Instruments) |
# | **expected value** | The average of a random quantity over endless repeats. | [chance](primer_chance.ipynb#Mean-and-variance) |
# | **explained variance** | A principal component's share of the features' total variance. | [27](27_neighbours_and_dimensions.ipynb#Principal-components) |
# | **exploratory data analysis** | Questioning a table with summaries and pictures before modelling it. | [3](03_exploring_data.ipynb) |
# | **exposure** | The time or size over which a count was gathered. | [22](22_count_regression.ipynb#Exposure) |
# | **extrapolation** | Predicting outside the range of the data. | [6](06_polynomial_regression.ipynb#Where-it-goes-wrong) |
# | **F-test** | A test of whether several weights could all be zero at once. | [18](18_inference.ipynb#The-F-test) |
# | **false alarm (false positive)** | Saying yes when the truth is no. In a test, it is a type I error. | [21](21_logistic_regression.ipynb#A-threshold-from-costs) |
# | **feature** | A quantity from which the target is predicted. Also called a predictor, covariate or explanatory variable. | [1](01_simple_least_squares.ipynb#The-graph-of-averages) |
# | **feature engineering** | Making new columns from old ones, such as logarithms and ratios, using knowledge of the subject. | [16](16_capstone.ipynb#Better-features) |
# | **fences** | The limits, usually 1.5 IQRs below Q₁ and above Q₃, beyond which the IQR rule flags a value. | [3](03_exploring_data.ipynb#Outliers-and-the-IQR-rule) |
# | **first stage** | The fit of the treatment to the instruments and the controls. | [26](26_causal_designs.ipynb#Instruments) |
# | **fitted value** | The prediction for a row that the model was fitted to. | [1](01_simple_least_squares.ipynb#Residuals-and-their-squares) |
# | **fixed effects** | An intercept for each group, so that rows are compared only within their group. | [26](26_causal_designs.ipynb#Fixed-effects) |
# | **fixed effects (in a mixed model)** | The coefficients that all groups share. | [23](23_groups_and_time.ipynb#Mixed-models) |
# | **float** | A number as the computer stores it, rounded to about 16 significant digits. | [15](15_numerical_stability.ipynb#Counting-correct-digits) |
# | **fold** | One of the k groups of rows that take turns at being held out. | [8](08_degree_selection.ipynb#Cross-validation) |
# | **formula** | A model written as text for statsmodels, such as `y ~ a + b`. | [17](17_checking_a_model.ipynb#Formulas) |
# | **forward validation** | Testing only on rows that are later than all the training rows. | [23](23_groups_and_time.ipynb#Validating-forwards) |
# | **Frisch-Waugh-Lovell theorem** | A coefficient is the slope between what the other features leave of the target and of its feature. | [proofs](proofs.ipynb#The-Frisch-Waugh-Lovell-theorem) |
# | **gain** | The fall in SSE that a split brings. | [10](10_regression_trees.ipynb#Choosing-a-split) |
# | **Gauss-Markov theorem** | With equal, uncorrelated errors, no linear unbiased estimate has less variance than least squares. | [proofs](proofs.ipynb#The-Gauss-Markov-theorem) |
# | **generalised linear model (GLM)** | A linear predictor, a link from it to the mean, and a family for the target's distribution. | [22](22_count_regression.ipynb#One-frame-for-three-models) |
# | **gradient** | The list of the loss's derivatives, one for each weight; it points straight uphill. | [5](05_gradient_descent.ipynb#The-gradient) |
# | **gradient boosting** | Boosting in which each tree is fitted to the negative gradient of a loss. | [13](13_gradient_boosting.ipynb#Why-this-is-gradient-descent) |
# | **gradient descent** | Finding weights by stepping against the gradient again and again. | [5](05_gradient_descent.ipynb#The-gradient) |
# | **graph of averages** | The mean target in each narrow range of a feature. | [1](01_simple_least_squares.ipynb#The-graph-of-averages) |
# | **greedy** | Said of a method that takes the best step now, without looking ahead. | [10](10_regression_trees.ipynb#Growing-and-stopping) |
# | **hashing** | Scrambling a category's name into a number that picks one of a set number of columns; two names that pick the same one collide. | [3](03_exploring_data.ipynb#Turning-categories-into-numbers) |
# | **hat matrix** | The matrix $X(X^\top X)^{-1}X^\top$, which turns the targets into the least-squares predictions. | [14](14_uncertainty.ipynb#Leverage) |
# | **heat map** | A table whose cells are coloured by their values. | [3](03_exploring_data.ipynb#Correlation) |
# | **held-out split** | Setting some rows aside at random before fitting, so that the model can be judged on rows it has not seen. | [5](05_gradient_descent.ipynb) |
# | **hierarchical model** | A model in which the groups' coefficients share a prior, which is itself estimated. | [25](25_bayesian_regression.ipynb#Partial-pooling-again) |
# | **hinge** | A column that is 0 up to a knot, and the distance past the knot after it. | [19](19_logs_interactions_splines.ipynb#Splines) |
# | **histogram** | Bars that count the values in each bin of a range. | [3](03_exploring_data.ipynb#One-column-at-a-time) |
# | **horizon** | How far ahead a forecast looks. | [23](23_groups_and_time.ipynb#Forecasting-from-the-past) |
# | **Huber's loss** | A square for small residuals, and a straight line for large ones. | [17](17_checking_a_model.ipynb#The-Huber-loss) |
# | **hyperparameter** | A setting, such as the degree, that is chosen before the weights are fitted. | [8](08_degree_selection.ipynb#Validation-and-test) |
# | **identity** | The matrix with ones on its diagonal and zeros elsewhere, which changes nothing that it multiplies. | [2](02_matrix_least_squares.ipynb#The-inverse-of-a-matrix) |
# | **ill-conditioned** | Of a problem: a small change in its data can cause a large change in its answer. | [15](15_numerical_stability.ipynb#Conditioning) |
# | **imputation** | Filling a gap with an estimate, such as the training median of its column. | [24](24_missing_data.ipynb#Filling-for-prediction) |
# | **independent** | Of two random quantities: knowing one tells you nothing about the other. | [chance](primer_chance.ipynb#Independence) |
# | **inference** | Saying what a sample shows about the true weights, and how surely. | [18](18_inference.ipynb) |
# | **influence** | How much the fit changes when one row is left out. | [14](14_uncertainty.ipynb#Influence) |
# | **instrument (instrumental variable)** | Something as good as random that moves the treatment, and affects the outcome in no other way. | [26](26_causal_designs.ipynb#Instruments) |
# | **interaction** | An effect of one feature that depends on the value of another. | [19](19_logs_interactions_splines.ipynb#Interactions) |
# | **intercept** | The prediction when every feature is 0. | [1](01_simple_least_squares.ipynb#The-graph-of-averages) |
# | **interpolation** | Passing exactly through every training point. | [7](07_overfitting.ipynb#Interpolation) |
# | **interpolation threshold** | The size at which a model has just enough weights to fit every row. | [27](27_neighbours_and_dimensions.ipynb#Double-descent) |
# | **interquartile range (IQR)** | Q₃ − Q₁, the span of the middle half of the data. | [3](03_exploring_data.ipynb#Outliers-and-the-IQR-rule) |
# | **inverse** | The matrix that undoes a square matrix. | [2](02_matrix_least_squares.ipynb#The-inverse-of-a-matrix) |
# | **k-fold cross-validation** | Scoring each fold with a model fitted to all the others, and averaging the scores. | [8](08_degree_selection.ipynb#Cross-validation) |
# | **k-nearest neighbours (KNN)** | Predicting the mean target of the k training rows nearest to the new one. | [27](27_neighbours_and_dimensions.ipynb#Nearest-neighbours) |
# | **kernel** | A function of two rows that stands in for multiplying their features item by item and adding. | [9](09_support_vector_regression.ipynb#Kernels) |
# | **knot** | A place where two pieces of a spline join. | [19](19_logs_interactions_splines.ipynb#Splines) |
# | **label encoding** | Numbering the categories alphabetically; meant for targets, not features. | [3](03_exploring_data.ipynb#Turning-categories-into-numbers) |
# | **lag** | A number of steps back in a series. | [23](23_groups_and_time.ipynb#Autocorrelation) |
# | **lasso** | The linear fit that minimises the SSE plus λ times the sum of the weights' sizes, which sets some weights to exactly 0. | [12](12_ridge_and_lasso.ipynb#The-lasso) |
# | **leaf** | A node with no question, which stands for one region of the features and predicts one value there. | [10](10_regression_trees.ipynb#Reading-a-tree) |
# | **leakage** | Any route by which held-out rows influence the model that is scored on them, or by which it uses what would not be known in time. | [8](08_degree_selection.ipynb#Leakage) |
# | **learning curve** | Training and test error plotted against the size of the training set. | [7](07_overfitting.ipynb#Learning-curves) |
# | **learning rate** | The multiple of the gradient that each step subtracts from the weights. | [5](05_gradient_descent.ipynb#The-gradient) |
# | **least squares** | Choosing the weights that give the smallest SSE. | [1](01_simple_least_squares.ipynb#Residuals-and-their-squares) |
# | **leave-one-out** | Cross-validation in which every fold is a single row. | [8](08_degree_selection.ipynb#Leave-one-out) |
# | **length (of a column)** | The square root of the sum of a column's squared entries. | [15](15_numerical_stability.ipynb#Conditioning) |
# | **leverage** | How much a row's own prediction rises when its target rises by 1: large when its features are unusual. | [14](14_uncertainty.ipynb#Leverage) |
# | **likelihood** | How probable the observed targets are under given weights. Its logarithm is the log-likelihood. | [21](21_logistic_regression.ipynb#Likelihood) |
# | **likelihood-ratio test** | A test of added columns, by twice the rise in the log-likelihood. | [21](21_logistic_regression.ipynb#The-likelihood-ratio-test), [22](22_count_regression.ipynb#Comparing-two-models) |
# | **linear in the weights** | Said of a model in which each weight only multiplies a column that is known before fitting. | [6](06_polynomial_regression.ipynb#Still-linear-in-the-weights) |
# | **linear predictor** | The intercept plus the weighted features, before it is turned into a probability or a mean. | [21](21_logistic_regression.ipynb#Odds) |
# | **lineup** | The real plot hidden among plots simulated from the model. | [17](17_checking_a_model.ipynb#A-lineup) |
# | **link** | The function of the mean that is linear in the features. | [22](22_count_regression.ipynb#One-frame-for-three-models) |
# | **loading** | One feature's entry in the direction of a principal component. | [27](27_neighbours_and_dimensions.ipynb#Principal-components) |
# | **log loss** | Minus the log-likelihood of yes-or-no outcomes, divided by the number of rows. Also called cross-entropy. | [21](21_logistic_regression.ipynb#Likelihood) |
# | **log model** | A linear model of the target's logarithm, whose misses are roughly percentages of the target. | [19](19_logs_interactions_splines.ipynb#Reading-weights-with-logs), [14](14_uncertainty.ipynb#Residual-plots) |
# | **log-odds (logit)** | The logarithm of the odds. The logistic function turns it back into a probability. | [21](21_logistic_regression.ipynb#Odds) |
# | **logarithm** | The function `np.log`, undone by `np.exp`, which turns products into sums and exponents into multipliers. | [logarithms](primer_logarithms.ipynb#Logarithms) |
# | **logistic regression** | A model of a yes-or-no target whose log-odds are linear in the features. | [21](21_logistic_regression.ipynb#Odds) |
# | **loss** | The number that fitting makes small, such as the mean squared error. | [5](05_gradient_descent.ipynb#The-gradient) |
# | **loss surface** | The loss drawn as a height above every possible choice of weights. | [5](05_gradient_descent.ipynb#Walking-down-the-loss-surface) |

# %% [markdown]
# ## M to R
#
# | Term | Means | Lesson |
# |:---|:---|---:|
# | **main effect** | A feature's own weight beside an interaction. It holds where the other feature is zero. | [19](19_logs_interactions_splines.ipynb#Centring) |
# | **marginal guarantee** | A guarantee that holds over all rows together, but not for each kind of row. | [14](14_uncertainty.ipynb#Where-it-goes-wrong) |
# | **Markov chain Monte Carlo (MCMC)** | Drawing from a posterior by a random walk that visits each place in proportion to its probability. | [25](25_bayesian_regression.ipynb#The-Metropolis-sampler) |
# | **matrix** | A table of numbers, with rows and columns. | [matrices](primer_matrices.ipynb#Matrix-products) |
# | **matrix product** | Each row of one matrix times each column of another, item by item and added up. Written `@`. | [2](02_matrix_least_squares.ipynb#The-design-matrix) |
# | **maximum likelihood** | Choosing the weights under which the observed targets are most probable. | [21](21_logistic_regression.ipynb#Likelihood) |
# | **mean absolute error (MAE)** | The mean size of the residuals. | [1](01_simple_least_squares.ipynb#Measuring-the-misses) |
# | **mean squared error (MSE)** | The SSE divided by the number of rows. | [1](01_simple_least_squares.ipynb#Measuring-the-misses) |
# | **measurement error** | The difference between a recorded value and the true one. | [24](24_missing_data.ipynb#Noise-in-a-feature) |
# | **median** | The middle of the sorted values. | [3](03_exploring_data.ipynb#First-questions-for-any-table) |
# | **mediator** | A step on the way from the treatment to the target. | [20](20_cause_and_effect.ipynb#Mediators) |
# | **Metropolis sampler** | The simplest MCMC: propose a jump, and accept it with a chance set by the ratio of the two heights. | [25](25_bayesian_regression.ipynb#The-Metropolis-sampler) |
# | **mini-batch** | A small random group of rows used for one step. | [5](05_gradient_descent.ipynb#A-few-rows-at-a-time) |
# | **minimum-norm fit** | Of all the weights that fit exactly, those with the smallest sum of squares. | [27](27_neighbours_and_dimensions.ipynb#The-minimum-norm-fit) |
# | **miss rate** | The share of the time that an interval is allowed to miss. | [14](14_uncertainty.ipynb#Bootstrap-intervals) |
# | **missing at random (MAR)** | Whether a value is missing depends only on what was recorded. | [24](24_missing_data.ipynb#Why-values-go-missing) |
# | **missing completely at random (MCAR)** | Whether a value is missing depends on nothing in the data. | [24](24_missing_data.ipynb#Why-values-go-missing) |
# | **missing indicator** | A column that says which rows were filled in. | [24](24_missing_data.ipynb#Filling-for-prediction) |
# | **missing not at random (MNAR)** | Whether a value is missing depends on the unrecorded value itself. | [24](24_missing_data.ipynb#Why-values-go-missing) |
# | **missing pattern** | The set of columns in which a row has gaps. | [24](24_missing_data.ipynb#Patterns-of-gaps) |
# | **missing value** | An entry that was not recorded, which pandas marks NaN. | [3](03_exploring_data.ipynb#First-questions-for-any-table) |
# | **mixed model** | A model with shared coefficients, and random effects by which each group departs from them. Also called a multilevel model. | [23](23_groups_and_time.ipynb#Mixed-models) |
# | **model** | A rule that predicts the target from the features. | [1](01_simple_least_squares.ipynb#The-graph-of-averages) |
# | **multiple comparisons** | Making many tests, which raises the chance of at least one false alarm. | [18](18_inference.ipynb#Many-comparisons) |
# | **multiple imputation** | Filling the gaps several times with noise, fitting each copy, and pooling the results. | [24](24_missing_data.ipynb#Multiple-imputation) |
# | **multiple regression** | A regression with several features at once. | [4](04_multiple_regression.ipynb) |
# | **natural experiment** | A circumstance that hands out a treatment almost as a lottery would. | [26](26_causal_designs.ipynb) |
# | **natural spline** | A cubic spline that runs straight beyond its outer knots. | [19](19_logs_interactions_splines.ipynb#Behaviour-at-the-edges) |
# | **negative binomial** | A distribution of counts whose variance exceeds its mean. | [22](22_count_regression.ipynb#The-negative-binomial) |
# | **negative gradient** | Minus the derivative of a point's loss with respect to its prediction; for squared loss, the residual. | [13](13_gradient_boosting.ipynb#Why-this-is-gradient-descent) |
# | **Newey–West** | Standard errors that allow for autocorrelation. | [23](23_groups_and_time.ipynb#Standard-errors-for-a-series) |
# | **Newton's method** | Climbing to a maximum by repeated steps of the gradient divided by the curvature. | [21](21_logistic_regression.ipynb#Climbing-to-the-maximum) |
# | **node** | One box of a tree: a split or a leaf. | [10](10_regression_trees.ipynb#Reading-a-tree) |
# | **noise** | The standard deviation of the error term, and the lowest RMSE that any model can expect on new data. | [7](07_overfitting.ipynb#Training-and-test-error) |
# | **normal distribution** | The symmetric, bell-shaped spread of values that has about 95% within two standard deviations of the mean. | [chance](primer_chance.ipynb#The-bell-curve) |
# | **normal equations** | $X^\top X w = X^\top y$, whose solution is the least-squares weights. | [2](02_matrix_least_squares.ipynb#The-normal-equations) |
# | **null hypothesis** | The claim under test: here, that a true weight is zero. | [4](04_multiple_regression.ipynb#P-values-by-simulation) |
# | **objective** | The quantity that a method minimises, often a loss plus a charge on the weights. | [9](09_support_vector_regression.ipynb#The-objective) |
# | **observational study** | A study in which no lottery decided who was treated. | [20](20_cause_and_effect.ipynb#Randomisation) |
# | **odds** | The probability of yes over the probability of no. Their logarithm is the log-odds. | [21](21_logistic_regression.ipynb#Odds) |
# | **odds ratio** | The factor by which the odds differ with one more unit of a feature. | [21](21_logistic_regression.ipynb#Effects-as-probabilities) |
# | **offset** | A term of the linear predictor whose weight is fixed at 1, such as the log of exposure. | [22](22_count_regression.ipynb#Exposure) |
# | **omitted-variable bias** | The shift in a weight from leaving a variable out: that variable's weight times its slope on the treatment. | [20](20_cause_and_effect.ipynb#Omitted-variable-bias) |
# | **one-hot encoding** | A column for each category, holding 1 in its rows and 0 elsewhere. | [3](03_exploring_data.ipynb#Turning-categories-into-numbers) |
# | **one-standard-error rule** | Choose the simplest model whose mean error is within one standard error of the lowest. | [8](08_degree_selection.ipynb#The-one-standard-error-rule) |
# | **ordinal encoding** | Numbering the categories in an order that you give. | [3](03_exploring_data.ipynb#Turning-categories-into-numbers) |
# | **orthonormal** | Of columns: each has length 1 and is at right angles to the others. | [15](15_numerical_stability.ipynb#QR) |
# | **out of bag** | Said of a row that a bootstrap sample did not draw, as about 37% are. | [11](11_random_forests.ipynb#The-bootstrap) |
# | **out-of-bag error** | The RMSE when each training row is predicted only by the trees whose samples missed it. | [11](11_random_forests.ipynb#Out-of-bag-error) |
# | **out-of-fold prediction** | A row's prediction from the model that was fitted without that row's fold. | [16](16_capstone.ipynb#Every-model-on-the-same-folds) |
# | **outlier** | A value far from the rest, which need not be an error. | [3](03_exploring_data.ipynb#Outliers-and-the-IQR-rule) |
# | **overdispersion** | More spread in counts than the Poisson model allows. | [22](22_count_regression.ipynb#Extra-spread) |
# | **overfitting** | Learning the accidents of the training set along with its pattern, so that error on new data is far above training error. | [7](07_overfitting.ipynb#Training-and-test-error) |
# | **overflow** | What happens when a result is too large for its type; numpy's integers wrap round without a warning. | [6](06_polynomial_regression.ipynb#Where-it-goes-wrong) |
# | **overlap** | Having both treated and untreated rows of each kind. | [20](20_cause_and_effect.ipynb#Overlap) |
# | **p-value** | The chance, if the null hypothesis were true, of a result at least as far from zero as the one found. | [4](04_multiple_regression.ipynb#P-values-by-simulation) |
# | **pair plot** | A grid of scatter plots, one for each pair of columns. | [3](03_exploring_data.ipynb#Correlation) |
# | **paired comparison** | Comparing two models by the differences between their errors on the same cases. | [16](16_capstone.ipynb#Is-the-difference-real) |
# | **panel data** | A table that follows the same units over time. | [26](26_causal_designs.ipynb#Fixed-effects) |
# | **parabola (quadratic)** | A polynomial of degree 2. | [6](06_polynomial_regression.ipynb#Still-linear-in-the-weights) |
# | **parallel trends** | The assumption that, without the treatment, both groups would have changed by the same amount. | [26](26_causal_designs.ipynb#Parallel-trends) |
# | **partial dependence** | The average prediction when one feature is set to the same value in every row. | [19](19_logs_interactions_splines.ipynb#Partial-dependence) |
# | **partial derivative** | The slope in one variable, with the others held still. | [slopes](primer_slopes.ipynb#Partial-derivatives) |
# | **partial pooling** | Pulling each group's own estimate towards the average of all groups. | [23](23_groups_and_time.ipynb#Partial-pooling) |
# | **partial residual** | What is left of the target after the contributions of all features but one are taken away. | [12](12_ridge_and_lasso.ipynb#Coordinate-descent) |
# | **partition** | The division of all possible feature values into regions that do not overlap, one for each leaf. | [10](10_regression_trees.ipynb#Reading-a-tree) |
# | **path** | A weight's values as the strength of the penalty varies. | [12](12_ridge_and_lasso.ipynb#Paths) |
# | **patience** | How many rounds in a row may fail to beat the best validation error before the fit stops. | [13](13_gradient_boosting.ipynb#Early-stopping) |
# | **Pearson residual** | A residual divided by the standard deviation that the model claims for it. | [22](22_count_regression.ipynb#Extra-spread) |
# | **penalty** | The charge on the weights that is added to the SSE; the intercept is left out of it. | [12](12_ridge_and_lasso.ipynb#Ridge-regression) |
# | **percentage point** | The unit of a difference between percentages: from 60% to 39% is 21 points. | [21](21_logistic_regression.ipynb#Effects-as-probabilities) |
# | **percentile interval** | The range left after cutting $\alpha/2$ of the bootstrap results off each end. | [14](14_uncertainty.ipynb#Bootstrap-intervals) |
# | **permutation importance** | The rise in a fitted model's error when one feature's column is shuffled. | [11](11_random_forests.ipynb#Permutation-importance) |
# | **pipeline** | A chain of preparation steps and a model, fitted and used as one. | [5](05_gradient_descent.ipynb#A-pipeline-for-the-fish) |
# | **placebo test** | Estimating an effect where there can be none, to test a design. | [26](26_causal_designs.ipynb#Parallel-trends) |
# | **Poisson regression** | A model of counts in which the logarithm of the mean is linear in the features. | [22](22_count_regression.ipynb#Poisson-regression) |
# | **polynomial** | A weighted sum of powers of a feature. | [6](06_polynomial_regression.ipynb#Still-linear-in-the-weights) |
# | **population** | The wider set of cases that the rows are meant to describe. | [18](18_inference.ipynb#Whom-the-rows-represent) |
# | **posterior** | The probabilities of a coefficient's possible values, after seeing the data. | [25](25_bayesian_regression.ipynb#Prior,-likelihood-and-posterior) |
# | **posterior predictive check** | Comparing the real table with tables simulated from the posterior. | [25](25_bayesian_regression.ipynb#Checking-by-simulation) |
# | **power** | The chance that a test detects an effect of a given size. | [18](18_inference.ipynb#Power) |
# | **power sums** | The sums of powers of x, and of powers of x times y, that fill a polynomial's normal equations. | [6](06_polynomial_regression.ipynb#A-parabola-by-hand) |
# | **precision (of a belief)** | One over a variance. | [25](25_bayesian_regression.ipynb#The-normal-case-exactly) |
# | **prediction interval** | An interval for one new observation, which allows for its own error as well as the fit's. | [14](14_uncertainty.ipynb#Confidence-against-prediction) |
# | **predictive interval** | The Bayesian prediction interval: a range that holds a new target with a stated posterior probability. | [25](25_bayesian_regression.ipynb#Predictive-intervals) |
# | **predictor** | Another word for a feature. | [1](01_simple_least_squares.ipynb#The-graph-of-averages) |
# | **principal component** | A direction in which the centred features vary most, at right angles to the earlier ones. | [27](27_neighbours_and_dimensions.ipynb#Principal-components) |
# | **principal components regression (PCR)** | Least squares on the scores of the first few principal components. | [27](27_neighbours_and_dimensions.ipynb#Principal-components-regression) |
# | **prior** | The probabilities of a coefficient's possible values, before seeing the data. | [25](25_bayesian_regression.ipynb#Prior,-likelihood-and-posterior) |
# | **projection** | The point of a plane that is nearest to a given point. | [2](02_matrix_least_squares.ipynb#The-fit-as-a-projection) |
# | **pruning** | Growing a whole tree, then turning branches back into leaves. | [10](10_regression_trees.ipynb#Pruning) |
# | **Q-Q plot** | Sorted residuals against the matching quantiles of a normal distribution. | [17](17_checking_a_model.ipynb#Three-plots) |
# | **QR factorisation** | Writing $X = QR$, where $Q$ has orthonormal columns and $R$ is upper triangular. | [15](15_numerical_stability.ipynb#QR) |
# | **quantile** | A value with a given share of the data at or below it. Lesson 13 takes one of the values; numpy and pandas by default go between two. | [chance](primer_chance.ipynb#Distributions), [13](13_gradient_boosting.ipynb#Other-losses) |
# | **quantile loss** | A loss that charges $q$ for each unit too low and $1 - q$ for each unit too high, also called pinball loss. | [13](13_gradient_boosting.ipynb#Other-losses), [17](17_checking_a_model.ipynb#Quantile-regression) |
# | **quantile regression** | Fitting a line that has a chosen share of the targets below it. | [17](17_checking_a_model.ipynb#Quantile-regression) |
# | **quartiles** | The three values that cut sorted data into four equal parts; Q₁ is the lowest and Q₃ the highest. | [3](03_exploring_data.ipynb#First-questions-for-any-table) |
# | **quasi-Poisson** | A Poisson fit whose standard errors are multiplied by the root of the dispersion. | [22](22_count_regression.ipynb#Extra-spread) |
# | **radial basis function (RBF) kernel** | The kernel exp(−γ × squared distance), which is 1 for equal rows and fades as they part. | [9](09_support_vector_regression.ipynb#Kernels) |
# | **random effects** | Each group's departures from the shared coefficients, such as a random intercept or a random slope. | [23](23_groups_and_time.ipynb#Mixed-models) |
# | **random forest** | Bagged trees in which each split chooses among a fresh random subset of the features. | [11](11_random_forests.ipynb#Random-features) |
# | **random walk** | A series in which each value is the last plus a random step. | [23](23_groups_and_time.ipynb#Where-it-goes-wrong) |
# | **randomisation** | Deciding by lottery who is treated. | [20](20_cause_and_effect.ipynb#Randomisation) |
# | **rank (of a matrix)** | The number of independent directions in a matrix: in practice, the number of singular values above the cutoff. | [15](15_numerical_stability.ipynb#The-singular-value-decomposition) |
# | **rate ratio** | The factor by which the mean count differs with one more unit of a feature. | [22](22_count_regression.ipynb#Poisson-regression) |
# | **recursive** | Said of a function that calls itself on smaller inputs. | [10](10_regression_trees.ipynb#Trees-and-recursion) |
# | **reduced form** | The fit of the outcome to the instruments and the controls. | [26](26_causal_designs.ipynb#Instruments) |
# | **regression** | Estimating the average of a target at each value of the features. | [1](01_simple_least_squares.ipynb#The-graph-of-averages) |
# | **regression discontinuity** | Measuring an effect by the jump in the outcome at the cut-off that decides the treatment. | [26](26_causal_designs.ipynb#Regression-discontinuity) |
# | **regression imputation** | Filling a gap with its prediction from the other columns. | [24](24_missing_data.ipynb#Filling-by-regression) |
# | **regression to the mean** | The tendency of cases that are extreme on one measure to be less so on a related one. | [1](01_simple_least_squares.ipynb#Regression-to-the-mean) |
# | **regression tree** | A model that asks a series of yes-or-no questions about the features, and predicts the mean target of the training rows that gave the same answers. | [10](10_regression_trees.ipynb#Reading-a-tree) |
# | **regularisation** | Charging for large weights, which accepts some bias to reduce variance. | [12](12_ridge_and_lasso.ipynb#Ridge-regression) |
# | **relative error** | The size of an error divided by the size of the exact value. | [15](15_numerical_stability.ipynb#Counting-correct-digits) |
# | **residual** | A target minus its prediction. | [1](01_simple_least_squares.ipynb#Residuals-and-their-squares) |
# | **residual plot** | A scatter of residuals against predictions, which should be a level band with no pattern. | [14](14_uncertainty.ipynb#Residual-plots), [17](17_checking_a_model.ipynb#Three-plots) |
# | **residualise** | To replace a column with its residuals from a fit on others. | [20](20_cause_and_effect.ipynb#Omitted-variable-bias) |
# | **response** | The standard word for the target, used throughout part two. Also called the outcome or dependent variable. | [17](17_checking_a_model.ipynb) |
# | **ridge regression** | The linear fit that minimises the SSE plus λ times the sum of the squared weights. | [12](12_ridge_and_lasso.ipynb#Ridge-regression) |
# | **risk ratio** | One probability over another. It is near the odds ratio only when both are small. | [21](21_logistic_regression.ipynb#Where-it-goes-wrong) |
# | **robust regression** | A fit, such as Huber's, that limits the pull of wild responses. It is not the same as a robust standard error. | [17](17_checking_a_model.ipynb#The-Huber-loss) |
# | **robust standard error (HC3)** | A standard error that lets each row have its own spread. Also called a sandwich standard error. | [18](18_inference.ipynb#Robust-standard-errors) |
# | **ROC curve** | The true positive rate against the false positive rate, for every threshold. | [21](21_logistic_regression.ipynb#ROC-curves) |
# | **root (of a polynomial)** | A value of x at which a polynomial is zero. | [6](06_polynomial_regression.ipynb#Degree-as-bends) |
# | **root (of a tree)** | The node at the top of a tree, where every row starts. | [10](10_regression_trees.ipynb#Reading-a-tree) |
# | **root mean squared error (RMSE)** | The root of the MSE: a typical miss, in the target's units. | [1](01_simple_least_squares.ipynb#Measuring-the-misses) |
# | **round** | One step of boosting, which adds one tree. | [13](13_gradient_boosting.ipynb#Fitting-what-is-left-over) |
# | **row weight** | How much a row counts in weighted least squares. | [17](17_checking_a_model.ipynb#Weighted-least-squares) |
# | **Rubin's rules** | How to pool imputed copies: average the estimates, and add the variances within and between them. | [24](24_missing_data.ipynb#Multiple-imputation) |
# | **running variable** | The number whose cut-off decides who is treated. | [26](26_causal_designs.ipynb#Regression-discontinuity) |
# | **R²** | The share of the mean's squared error that a model removes. It can be negative. | [1](01_simple_least_squares.ipynb#Measuring-the-misses) |

# %% [markdown]
# ## S to Z
#
# | Term | Means | Lesson |
# |:---|:---|---:|
# | **sampling distribution** | How an estimate varies from one sample to another. | [chance](primer_chance.ipynb#Sampling-distributions) |
# | **sampling variation** | How much an estimate changes by chance from one sample to the next. | [4](04_multiple_regression.ipynb#Standard-errors-by-simulation) |
# | **scale plot** | The root of each studentized residual's size, against the prediction. | [17](17_checking_a_model.ipynb#Three-plots) |
# | **score (on a component)** | How far a centred row lies along a principal component. | [27](27_neighbours_and_dimensions.ipynb#Principal-components) |
# | **season** | A pattern in a time series that repeats at a fixed interval. | [23](23_groups_and_time.ipynb#Trend-and-season) |
# | **seed** | The number that fixes a generator's random draws, so that they can be repeated. | [chance](primer_chance.ipynb#Distributions) |
# | **selection bias** | A bias that comes from which cases got into the table. | [18](18_inference.ipynb#Whom-the-rows-represent) |
# | **sensitivity and specificity** | The share of true yeses that a rule calls yes, and the share of true noes that it calls no. | [21](21_logistic_regression.ipynb#ROC-curves) |
# | **separation** | A feature splits yes from no perfectly, so that no finite weight is best. | [21](21_logistic_regression.ipynb#Where-it-goes-wrong) |
# | **shrinkage (in boosting)** | Adding only a fraction $\eta$ of each tree. | [13](13_gradient_boosting.ipynb#Small-steps) |
# | **shrinkage (of an estimate)** | Pulling an estimate towards zero, or towards an overall value, to reduce its variance. | [23](23_groups_and_time.ipynb#Partial-pooling), [12](12_ridge_and_lasso.ipynb#Ridge-regression) |
# | **significance level** | The p-value at or below which a weight is called significant, by custom 0.05. | [4](04_multiple_regression.ipynb#P-values-by-simulation) |
# | **Simpson's paradox** | A comparison that reverses within groups. | [20](20_cause_and_effect.ipynb#When-groups-reverse-a-trend) |
# | **singular** | Of a square matrix: having no inverse. | [2](02_matrix_least_squares.ipynb#The-inverse-of-a-matrix) |
# | **singular value** | How much a matrix stretches along one axis of the ellipse that it makes of a circle. | [15](15_numerical_stability.ipynb#Conditioning) |
# | **singular value decomposition (SVD)** | Writing $X = USV^\top$, where $U$ and $V$ have orthonormal columns and the diagonal $S$ holds the singular values. | [15](15_numerical_stability.ipynb#The-singular-value-decomposition) |
# | **skewed** | Having a longer tail on one side than the other. | [3](03_exploring_data.ipynb#One-column-at-a-time) |
# | **slack** | A point's vertical distance to the tube's edge when it lies above (ξ) or below (ξ*) the tube, and otherwise 0. | [9](09_support_vector_regression.ipynb#The-tube-and-the-slack) |
# | **slope** | The rise in the prediction for each unit of a feature. | [1](01_simple_least_squares.ipynb#The-graph-of-averages) |
# | **smearing factor** | The average of the exponentials of the residuals, which turns an undone logarithm into a mean. | [19](19_logs_interactions_splines.ipynb#Where-it-goes-wrong) |
# | **soft threshold** | Moving a number towards 0 by a fixed amount, and stopping if it gets there. | [12](12_ridge_and_lasso.ipynb#The-lasso) |
# | **spline** | A curve made of polynomial pieces that join smoothly. | [19](19_logs_interactions_splines.ipynb#Splines) |
# | **split** | A node that compares one feature with a threshold, and sends each row left (at or below it) or right. | [10](10_regression_trees.ipynb#Reading-a-tree) |
# | **split conformal interval** | The prediction plus or minus $q$, the calibration miss of rank $\lceil (m + 1)(1 - \alpha) \rceil$. | [14](14_uncertainty.ipynb#Split-conformal-intervals) |
# | **split error** | The SSE on the left of a split plus the SSE on its right, each about that side's own mean. | [10](10_regression_trees.ipynb#Choosing-a-split) |
# | **spurious regression** | A significant slope between unrelated series, which arises because both drift. | [23](23_groups_and_time.ipynb#Where-it-goes-wrong) |
# | **standard deviation** | The typical distance of values from their mean: the root of their mean squared deviation (pandas divides by n − 1). | [3](03_exploring_data.ipynb#First-questions-for-any-table) |
# | **standard error (SE)** | The standard deviation of an estimate over reruns with fresh errors. | [4](04_multiple_regression.ipynb#Standard-errors-by-simulation) |
# | **standardise** | To subtract a feature's training mean and divide by its training standard deviation; z is the result. | [5](05_gradient_descent.ipynb#Why-scaling-matters) |
# | **stochastic gradient descent (SGD)** | Gradient descent in which each step uses one randomly chosen row. | [5](05_gradient_descent.ipynb#A-few-rows-at-a-time) |
# | **strength** | The number that multiplies a penalty; scikit-learn's alpha is λ for Ridge and λ/(2n) for Lasso. | [12](12_ridge_and_lasso.ipynb#Ridge-regression) |
# | **studentized residual** | A residual over its own standard deviation, estimated without that row. | [17](17_checking_a_model.ipynb#Studentized-residuals) |
# | **stump** | A tree with one split and two leaves. | [13](13_gradient_boosting.ipynb) |
# | **subgradient descent** | Gradient descent for an objective with corners, using a learning rate that shrinks. | [9](09_support_vector_regression.ipynb#Finding-the-best-line) |
# | **sum of squared errors (SSE)** | The residuals, squared and added up. Also called the residual sum of squares (RSS). | [1](01_simple_least_squares.ipynb#Residuals-and-their-squares) |
# | **support vector** | A training row outside the tube or on its edge, which helps to hold the fit in place. | [9](09_support_vector_regression.ipynb#The-tube-and-the-slack) |
# | **support vector regression (SVR)** | A method that ignores residuals smaller than ε and seeks the flattest fit that keeps the rest small. | [9](09_support_vector_regression.ipynb#The-tube-and-the-slack) |
# | **swarm plot** | A dot for every value, nudged sideways so that none is hidden. | [3](03_exploring_data.ipynb#Outliers-and-the-IQR-rule) |
# | **sweep** | One pass of coordinate descent through all the weights. | [12](12_ridge_and_lasso.ipynb#Coordinate-descent) |
# | **t distribution** | The bell curve, with heavier tails than the normal, that a t statistic follows if the true weight is zero and the errors are normal. | [4](04_multiple_regression.ipynb#The-formula-for-a-p-value) |
# | **t statistic** | A weight divided by its standard error. | [4](04_multiple_regression.ipynb#The-formula-for-a-p-value) |
# | **target** | The quantity to predict. Statisticians call it the response. | [1](01_simple_least_squares.ipynb#The-graph-of-averages) |
# | **test set** | The held-out rows on which a finished model is judged. | [5](05_gradient_descent.ipynb) |
# | **threshold (for a decision)** | The probability above which a row is treated as a yes. | [21](21_logistic_regression.ipynb#A-threshold-from-costs) |
# | **threshold (in a tree)** | The value with which a split compares its feature. | [10](10_regression_trees.ipynb#Reading-a-tree) |
# | **time series** | Values recorded in order of time. | [23](23_groups_and_time.ipynb#Trend-and-season) |
# | **total effect** | An effect by all its routes together. | [20](20_cause_and_effect.ipynb#Mediators) |
# | **trace** | The sum of a square matrix's diagonal. | [12](12_ridge_and_lasso.ipynb#Paths) |
# | **trace plot** | A sampler's position, plotted against the step. | [25](25_bayesian_regression.ipynb#The-Metropolis-sampler) |
# | **traceback** | Python's report of an error, with the calls that led to it. | [python](primer_python.ipynb#Reading-a-traceback) |
# | **training error** | A model's error on the rows that it was fitted to. | [2](02_matrix_least_squares.ipynb#Where-it-goes-wrong) |
# | **training set** | The rows that a model is fitted to. | [5](05_gradient_descent.ipynb) |
# | **transpose** | A matrix with its rows turned into columns. | [2](02_matrix_least_squares.ipynb#The-design-matrix) |
# | **treatment** | The thing that we would change, whose effect we want. | [20](20_cause_and_effect.ipynb) |
# | **trend** | The slow drift of a time series. | [23](23_groups_and_time.ipynb#Trend-and-season) |
# | **trimming** | Leaving out rows that resemble nobody in the other group, to improve overlap. | [20](20_cause_and_effect.ipynb#Overlap) |
# | **turning point** | A peak or trough of a curve; degree d has at most d − 1. | [6](06_polynomial_regression.ipynb#Degree-as-bends) |
# | **two-stage least squares (2SLS)** | Fitting the outcome to the part of the treatment that the instruments predict. | [26](26_causal_designs.ipynb#Two-stage-least-squares) |
# | **type I error** | A significant result when there is no true effect: a false alarm. | [18](18_inference.ipynb#Power) |
# | **type II error** | No significant result when there is a true effect. | [18](18_inference.ipynb#Power) |
# | **unbiased** | Right on average, over all the samples that might have been drawn. | [proofs](proofs.ipynb#Unbiasedness) |
# | **underdetermined** | Having more weights than the points can fix, so that many fits are equally good. | [7](07_overfitting.ipynb#Where-it-goes-wrong) |
# | **underfitting** | Being too stiff to follow the pattern, so that training and test error are both high. | [7](07_overfitting.ipynb#Training-and-test-error) |
# | **underflow** | The rounding of a very small number to zero. | [25](25_bayesian_regression.ipynb#Working-in-logs) |
# | **unequal variance (heteroscedasticity)** | Errors whose spread differs from one part of the data to another. | [14](14_uncertainty.ipynb#Residual-plots) |
# | **unstable** | Of a method: it loses far more digits than the problem's conditioning demands. | [15](15_numerical_stability.ipynb#Squaring-the-condition-number) |
# | **upper triangular** | Of a square matrix: every entry below the diagonal is zero. | [15](15_numerical_stability.ipynb#Back-substitution) |
# | **validation set** | Held-out rows used to choose between models, so that the test set stays untouched. | [8](08_degree_selection.ipynb#Validation-and-test) |
# | **variance** | The square of the standard deviation. | [chance](primer_chance.ipynb#Mean-and-variance) |
# | **variance (of a model)** | The average squared distance of a prediction from the average prediction, over all possible training sets. | [7](07_overfitting.ipynb#Bias-and-variance) |
# | **variance inflation factor (VIF)** | How many times collinearity multiplies the variance of a weight: 1/(1 − R²), where R² is from predicting that feature from the others. | [4](04_multiple_regression.ipynb#Variance-inflation) |
# | **vector** | A list of numbers, treated as one thing. | [matrices](primer_matrices.ipynb#Vectors) |
# | **Wald interval** | A coefficient, plus or minus a multiple of its standard error. | [21](21_logistic_regression.ipynb#How-sure-is-the-fit) |
# | **warm-up (burn-in)** | A sampler's first steps, which are dropped. | [25](25_bayesian_regression.ipynb#The-Metropolis-sampler) |
# | **weak instrument** | One that barely moves the treatment, and so gives wild estimates. | [26](26_causal_designs.ipynb#Two-stage-least-squares) |
# | **weakly informative prior** | One that rules out the absurd, and little else. | [25](25_bayesian_regression.ipynb#Drawing-lines) |
# | **weight** | A number that fitting chooses, such as an intercept or a slope. Statisticians call it a coefficient. | [1](01_simple_least_squares.ipynb#Residuals-and-their-squares) |
# | **weighted least squares** | Least squares in which each row's squared residual is multiplied by a row weight. | [17](17_checking_a_model.ipynb#Weighted-least-squares) |
# | **with replacement** | Drawing so that each item is put back, and can be drawn again. | [11](11_random_forests.ipynb#The-bootstrap) |
# | **within and between** | A comparison is within clusters if each cluster has rows on both sides of it, and between them if each is on one side. | [23](23_groups_and_time.ipynb#Within-and-between-groups) |
# | **within estimator** | Least squares after subtracting each group's means. It gives the fixed-effects slopes. | [26](26_causal_designs.ipynb#Fixed-effects) |
# | **zeroing strength** | The smallest λ at which the lasso sets every weight to 0. | [12](12_ridge_and_lasso.ipynb#Paths) |
