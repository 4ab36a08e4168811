# K2 in gstat. Arguments: points.csv, neighbours, practical range. Prints its best time.
suppressMessages({library(sp); library(gstat)})
arguments <- commandArgs(trailingOnly = TRUE)
points <- read.csv(arguments[1])
coordinates(points) <- ~x + y
centres <- (0:499 + 0.5) / 5
cells <- expand.grid(x = centres, y = centres)
coordinates(cells) <- ~x + y
model <- vgm(1, "Exp", as.numeric(arguments[3]) / 3, 0.05)
work <- function() krige(z ~ 1, points, cells, model, nmax = as.integer(arguments[2]), debug.level = 0)
cat(min(replicate(2, system.time(work())[["elapsed"]])), "\n")
