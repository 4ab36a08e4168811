# V1 in gstat, with its default classes. Argument: points.csv. Prints its best time.
suppressMessages({library(sp); library(gstat)})
points <- read.csv(commandArgs(trailingOnly = TRUE)[1])
coordinates(points) <- ~x + y
cat(min(replicate(3, system.time(variogram(z ~ 1, points))[["elapsed"]])), "\n")
