# S1 in gstat: 100 places on three days, from the 50 nearest. Argument: pm10.csv. Prints its time.
suppressMessages({library(sp); library(spacetime); library(gstat)})
rows <- read.csv(commandArgs(trailingOnly = TRUE)[1])
stations <- unique(rows[c("station", "x", "y")])
days <- as.Date("2005-01-01") + 0:364
index <- cbind(match(rows$station, stations$station), rows$day)
sorted <- order(index[, 2], index[, 1])
data <- STSDF(SpatialPoints(stations[c("x", "y")]), days, rows[sorted, "pm10", drop = FALSE], index[sorted, ])
places <- SpatialPoints(expand.grid(x = seq(400000, 850000, 50000), y = seq(5350000, 5980000, 70000)))
model <- vgmST("separable", space = vgm(0.86, "Exp", 558000, 0.14), time = vgm(1, "Exp", 5.6), sill = 124)
attr(model, "temporal unit") <- "days"
seconds <- system.time(suppressWarnings(krigeST(
  pm10 ~ 1, data, STF(places, days[104:106]), model,
  nmax = 50, stAni = 120000 / 86400, bufferNmax = 1, computeVar = TRUE, progress = FALSE
)))[["elapsed"]]
cat(seconds, "\n")
