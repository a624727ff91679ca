// The formula page. Each entry lists the units whose questions may need it.
#import "shared.typ": faint
#let (SE, SSE) = ($"SE"$, $"SSE"$)
#let entries = (
  ("01 02 03 06", [Least-squares slope], $w_1 = (sum (x_i - macron(x))(y_i - macron(y))) / (sum (x_i - macron(x))^2)$),
  ("01 02 03 06", [Its intercept], $w_0 = macron(y) - w_1 macron(x)$),
  ("all", [Residuals], $e_i = y_i - hat(y)_i, quad SSE = sum e_i^2$),
  ("01 06 07 08 10 11 13 16 27", [Sizes of error], $"RMSE" = sqrt(SSE \/ n) \ "MAE" = sum abs(e_i) \/ n$),
  ("01 02 03 04 06 07", [Share explained], $R^2 = 1 - SSE / (sum (y_i - macron(y))^2)$),
  ("02 06 15", [Normal equations], $X^top X w = X^top y$),
  ("03", [Outlier fences], $Q_1 - 1.5 "IQR", quad Q_3 + 1.5 "IQR"$),
  ("03", [Correlation], $r = (sum (x_i - macron(x))(y_i - macron(y))) / sqrt(sum (x_i - macron(x))^2 sum (y_i - macron(y))^2)$),
  ("04 14 17 18", [Noise, with $p$ features], $s^2 = SSE \/ (n - p - 1)$),
  ("04 18", [Standard error, and $t$], $SE_j = s sqrt([(X^top X)^(-1)]_(j j)) \ t = w_j \/ SE_j$),
  ("04 18", [Confidence interval], $w_j plus.minus t^* times SE_j$),
  ("04", [Variance inflation], $"VIF"_j = 1 \/ (1 - R_j^2)$),
  ("04", [Adjusted $R^2$], $1 - (1 - R^2) (n - 1) / (n - p - 1)$),
  ("05", [Descent on $L = SSE \/ n$], $nabla L = -2/n X^top e, quad w <- w - eta nabla L$),
  ("05 09 12 27", [Standardising], $z = (x - macron(x)) \/ s$),
  ("07", [Expected squared error], $"bias"^2 + "variance" + sigma^2$),
  ("08 16 primer_chance", [Standard error of a mean], $s \/ sqrt(n)$),
  ("08", [A row's miss when left out], $e_i \/ (1 - h_i)$),
  ("08", [With $m$ parameters], $"AIC" = n ln(SSE \/ n) + 2 m \ "BIC" = n ln(SSE \/ n) + m ln n$),
  ("09", [Support vector loss], $1/2 norm(w)^2 + C sum max(0, abs(e_i) - epsilon)$),
  ("09", [Kernel prediction], $hat(y) = w_0 + sum a_i K(x_i, x)$),
  ("09", [RBF kernel], $K(u, v) = exp(-gamma norm(u - v)^2)$),
  ("10", [Cost of a pruned tree], $SSE + lambda times "leaves"$),
  ("11", [Variance of $B$ trees' mean], $rho sigma^2 + (1 - rho) sigma^2 \/ B$),
  ("12", [Ridge], $SSE + lambda sum w_j^2 \ (X^top X + lambda I) w = X^top y$),
  ("12", [Lasso], $SSE + lambda sum abs(w_j) \ w = S(sum x_i y_i, lambda \/ 2) / (sum x_i^2)$),
  ("12", [Soft threshold], $S(rho, t) = "sign"(rho) max(0, abs(rho) - t)$),
  ("13", [A round of boosting], $hat(y) <- hat(y) + eta times "new tree"$),
  ("14 17", [Leverage, one feature], $h_i = 1/n + (x_i - macron(x))^2 / (sum (x_j - macron(x))^2)$),
  ("14 17", [Cook's distance], $D_i = e_i^2 / ((p + 1) s^2) dot h_i / (1 - h_i)^2$),
  ("14", [For a mean; for a new row], $hat(y) plus.minus t s sqrt(h); quad hat(y) plus.minus t s sqrt(1 + h)$),
  ("14", [Conformal rank, of $m$], $ceil((m + 1)(1 - alpha))$),
  ("15", [Condition number; QR], $kappa = sigma_max \/ sigma_min; quad R w = Q^top y$),
  ("17", [Studentized residual], $t_i = e_i \/ (s_((i)) sqrt(1 - h_i))$),
  ("18", [Testing $k$ weights], $F = ((SSE_"small" - SSE_"big") \/ k) / (SSE_"big" \/ (n - p - 1))$),
  ("18", [SE of $w_1 - w_2$], $sqrt(SE_1^2 + SE_2^2 - 2 "Cov"(w_1, w_2))$),
  ("19", [Change, with a log target], $100 (e^(w Delta) - 1) "per cent"$),
  ("20", [Leaving out $z$], $w_"short" = w_x + w_z delta$),
  ("21", [Odds and probability], $"odds" = mu / (1 - mu) = e^z, quad mu = 1 / (1 + e^(-z))$),
  ("21", [Log-likelihood], $sum [y_i log mu_i + (1 - y_i) log(1 - mu_i)]$),
  ("21 22", [Likelihood-ratio statistic], $2 (ell_"big" - ell_"small")$),
  ("21 22", [A Newton step], $(X^top V X) "step" = X^top (y - mu)$),
  ("22", [Poisson chance of $y$], $mu^y e^(-mu) \/ y!$),
  ("22", [Poisson deviance], $2 sum [y_i log(y_i \/ mu_i) - (y_i - mu_i)]$),
  ("22", [Poisson model], $log mu = log("exposure") + w_0 + w_1 x$),
  ("22", [Dispersion], $phi.alt = 1 / (n - p - 1) sum (y_i - mu_i)^2 / mu_i$),
  ("23", [Weight on a group's own], $tau^2 \/ (tau^2 + SE^2)$),
  ("23", [Autocorrelation], $r_k = (sum (e_t - macron(e))(e_(t - k) - macron(e))) / (sum (e_t - macron(e))^2)$),
  ("24", [Rubin's rules, $m$ copies], $SE^2 = W + (1 + 1 \/ m) B$),
  ("24", [Reliability of $x$], $"Var"("true") / ("Var"("true") + "Var"("noise"))$),
  ("25", [Posterior precision], $1 \/ tau^2 + 1 \/ SE^2$),
  ("25", [Posterior mean], $(m \/ tau^2 + w \/ SE^2) / (1 \/ tau^2 + 1 \/ SE^2)$),
  ("27", [Distance], $norm(u - v) = sqrt(sum (u_j - v_j)^2)$),
)

#let formulas(units) = {
  let wanted = entries.filter(entry => entry.first().split().any(unit => unit in ("all", ..units)))
  let crowded = wanted.len() > 28
  set text(if crowded { 9pt } else { 10pt })
  show math.equation: math.display
  let cells = wanted.map(((_, name, formula)) => stack(
    spacing: 5pt,
    text(0.85em, name),
    text(top-edge: "bounds", bottom-edge: "bounds", formula),
  ))
  block(breakable: crowded, above: 9mm, {
    block(sticky: true, text(13pt)[*Formulas*])
    table(
      columns: (1fr,) * if crowded { 3 } else { 2 },
      stroke: (x: none, y: faint),
      inset: (x: 2pt, y: 5pt),
      ..cells.map(table.cell.with(breakable: false)),
    )
  })
}
