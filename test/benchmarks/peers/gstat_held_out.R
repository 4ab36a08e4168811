# Held-out RMSE of ordinary kriging with a variogram fitted in each fold.
# Argument: a CSV of x, y, z, fold and day. With several days, their variograms are pooled and each day is kriged.
# Prints the RMSE for the values as they are, then for their logarithms, taken back as lognormal means.
suppressMessages({library(sp); library(gstat)})
rows <- read.csv(commandArgs(trailingOnly = TRUE)[1])
coordinates(rows) <- ~x + y
rmse <- function(logged) {
  rows$w <- if (logged) log(pmax(rows$z, min(rows$z[rows$z > 0]))) else rows$z
  estimate <- numeric(nrow(rows))
  for (fold in unique(rows$fold)) {
    train <- rows[rows$fold != fold, ]
    pooled <- do.call(rbind, lapply(split(seq_len(nrow(train)), train$day), function(day) {
      as.data.frame(variogram(w ~ 1, train[day, ], cutoff = sqrt(sum(apply(bbox(rows), 1, diff)^2)) / 3))
    }))
    class <- ceiling(15 * pooled$dist / max(pooled$dist))
    sample <- variogram(w ~ 1, train[train$day == train$day[1], ])[rep(1, length(unique(class))), ]
    sample$np <- as.numeric(tapply(pooled$np, class, sum))
    for (column in c("dist", "gamma")) sample[[column]] <- as.numeric(tapply(pooled[[column]] * pooled$np, class, sum)) / sample$np
    model <- suppressWarnings(fit.variogram(sample, vgm(c("Sph", "Exp"))))
    for (day in unique(rows$day[rows$fold == fold])) {
      held <- rows$fold == fold & rows$day == day
      kriged <- krige(w ~ 1, train[train$day == day, ], rows[held, ], model, debug.level = 0)
      estimate[held] <- if (logged) exp(kriged$var1.pred + kriged$var1.var / 2) else kriged$var1.pred
    }
  }
  sqrt(mean((estimate - rows$z)^2))
}
cat(rmse(FALSE), rmse(TRUE), "\n")
