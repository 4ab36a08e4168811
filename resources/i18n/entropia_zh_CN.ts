<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
 <context>
  <name>Entropia</name>
  <message>
   <location filename="../../algorithms/bayes/api.py" />
   <source>The confidence is a percentage above 0 and below 100.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>置信水平是大于 0 且小于 100 的百分数。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bayes/changepoint.py" />
   <source>The series is constant or too short to hold a change: it needs values that differ, at two times or more for counts and four for measurements.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>序列为常数或过短，无法包含变化：需要有不同的值，计数至少两个时间，测量值至少四个。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bayes/changepoint.py" />
   <source>The model must be 'automatic' or one of: {models}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型必须是“automatic”或以下之一：{models}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bayes/changepoint.py" />
   <source>The values must be one or more series of finite numbers, below 1e30.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数值必须是一个或多个由有限数组成的序列，且小于 1e30。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bayes/changepoint.py" />
   <source>Exposures must be above zero, and go with a model of counts.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>暴露量必须大于零，且须与计数模型一起使用。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bayes/changepoint.py" />
   <source>{value:g} is not a count: counts are whole numbers, and none is negative. Correct it, declare it as a missing value, or use the Gaussian model.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{value:g} 不是计数：计数是非负整数。请更正、声明为缺失值，或使用高斯模型。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bayes/update.py" />
   <source>Each piece of evidence needs one likelihood for each hypothesis.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每项证据对每个假设都需要一个似然。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bayes/update.py" />
   <source>Priors and likelihoods must be finite, and none below zero.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>先验和似然必须有限且不小于零。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/adaptation/__init__.py" />
   <source>{count:,} stray row(s) disagree with all their neighbours, and count for little beyond their own places. Check them for a typing error or another unit. Id (value): {rows}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个离群行与其所有邻点都不一致，在自身位置之外作用很小。请检查是否有录入错误或单位不同。ID（值）：{rows}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/adaptation/__init__.py" />
   <source>{count:,} row(s) differ much from their neighbours. They count as soft, with somewhat less weight.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 行与其邻点差异很大。它们按软数据处理，权重略低。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/aggregation.py" />
   <source>A period is written as 6 hours, 1 day, 1 month or 1 year for dates, and as a number otherwise.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时段对日期写作 6 hours、1 day、1 month 或 1 year，否则写作数字。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/aggregation.py" />
   <source>A period holds both 'less than' and 'more than' rows, whose mean has no bound. Give each both bounds.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>某个时段同时含有“小于”和“大于”的行，其均值没有界限。请为每行给出上下界。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/api.py" />
   <source>the depth is missing or infinite.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>深度缺失或为无穷大。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/api.py" />
   <source>The region is empty. Give it as (west, east, south, north).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>区域为空。请按 (west, east, south, north) 给出。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/api.py" />
   <source>Each covariate must have the grid's shape, {shape}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个协变量的形状必须与网格相同，即 {shape}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/api.py" />
   <source>The coordinates must be a tuple of columns: (x, y), or (x, y, time).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>坐标必须是由列组成的元组：(x, y) 或 (x, y, time)。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/api.py" />
   <source>Give time as it was given to fit: as dates, as numbers, or not at all.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请按传给 fit 时的方式给出时间：日期、数字，或不给出。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/api.py" />
   <source>The secondary variable '{name}' has no value.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>辅助变量“{name}”没有值。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/api.py" />
   <source>There are no observations.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有观测。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/areas/__init__.py" />
   <source>a {kind} is neither a polygon nor a single point. Convert it first.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{kind} 既不是多边形，也不是单个点。请先转换。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/areas/__init__.py" />
   <source>the polygon is invalid: {reason}. Run Fix Geometries first.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>多边形无效：{reason}。请先运行“修复几何图形”。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/areas/metric.py" />
   <source>Polygons cannot be combined with a NETWORK. Use points on the network, or leave it out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>多边形不能与 NETWORK 同时使用。请使用网络上的点，或不使用网络。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/areas/metric.py" />
   <source>Means over polygons cannot be combined with depth, secondary variables or a covariance that depends on covariates.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>多边形均值不能与深度、辅助变量或依赖协变量的协方差同时使用。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/areas/metric.py" />
   <source>A nugget averages out over a polygon. Add a structure with a range to the covariance.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>块金在多边形内会被平均掉。请在协方差中加入带变程的结构。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/areas/metric.py" />
   <source>{count:,} places with up to {nodes:,} nodes each are too many. Raise NODE_SPACING.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个位置、每个最多 {nodes:,} 个节点，数量过多。请增大 NODE_SPACING。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/areas/support.py" />
   <source>Polygons cannot be combined with DEPTH or secondary variables. Use covariates instead.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>多边形不能与 DEPTH 或辅助变量同时使用。请改用协变量。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/areas/support.py" />
   <source>The map then averages to each polygon's value.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这样，地图在每个多边形内的平均值就等于该多边形的值。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/areas/support.py" />
   <source>The covariance is taken to be that of the rates. If it is of their logs, choose 'log'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协方差被视为率的协方差。如果它是率的对数的协方差，请选择“log”。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/areas/support.py" />
   <source>A rate cannot be negative.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>率不能为负。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/areas/support.py" />
   <source>Means over polygons cannot be combined with the transform '{name}'. Choose 'none' or 'log'. For means of point data, BME in zones takes any transform.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>多边形均值不能与变换“{name}”同时使用。请选择“none”或“log”。若要求点数据的均值，“分区 BME 估计”可使用任何变换。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/areas/support.py" />
   <source>Means over polygons cannot be combined with a TREND or LOCAL_MEAN that is '{name}'. Choose a linear one.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>多边形均值不能与取值为“{name}”的 TREND 或 LOCAL_MEAN 同时使用。请选择线性的选项。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/classes/api.py" />
   <source>'{name}' has {count:,} values for {rows:,} rows.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”有 {count:,} 个值，而行数为 {rows:,}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/classes/api.py" />
   <source>No row has an exact class, so the map cannot be validated.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有类别确定的行，因此无法验证地图。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/classes/api.py" />
   <source>The coordinates must be a tuple of two columns, (x, y). Classes have no time or depth.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>坐标必须是由两列组成的元组 (x, y)。类别不带时间或深度。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/classes/model.py" />
   <source>it needs two or more different classes, each with a sill above zero</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>需要两个或更多不同的类别，且各自的基台值大于零</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/classes/model.py" />
   <source>the sharpness must be from 0.1 to 10</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>锐度必须在 0.1 至 10 之间</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/classes/observations.py" />
   <source>Two fields of probabilities are named after the same class. Leave one out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有两个概率字段以同一类别命名。请去掉一个。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/classes/observations.py" />
   <source>The model has no class '{name}'. Its classes are {classes}. Fit a new model, or rename it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型中没有类别“{name}”。其类别为 {classes}。请拟合新模型，或重命名该类别。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/classes/observations.py" />
   <source>there is no class and no probability.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>既没有类别，也没有概率。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/classes/observations.py" />
   <source>the place or time is missing or infinite.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>位置或时间缺失或为无穷大。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/classes/observations.py" />
   <source>Classes cannot be mapped from {count} place(s). Add observations.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无法根据 {count} 个位置进行类别制图。请增加观测。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/classes/observations.py" />
   <source>Every row has the class '{name}', so there is nothing to map.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有行的类别都是“{name}”，因此无需制图。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/classes/observations.py" />
   <source>No row has the class '{name}'. Leave its field of probabilities out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有一行属于类别“{name}”。请去掉它的概率字段。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/classes/observations.py" />
   <source>the class '{name}' is seen at only one place, which cannot show its pattern. Check its spelling, merge it with a similar class, or leave it out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>类别“{name}”只在一个位置出现，显示不出其格局。请检查拼写，将其与相似类别合并，或将其去掉。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/classes/observations.py" />
   <source>There are over {limit} different classes, which is the limit. Merge some; or, if the values are amounts, use BME map.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>不同类别的数量超过 {limit} 个的上限。请合并一些类别；如果这些值是数量，请使用“BME 制图”。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/classes/observations.py" />
   <source>Rows x classes may be at most {limit:,}. Use a sample of the rows.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>行数 x 类别数最多为 {limit:,}。请抽取部分行使用。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/classes/observations.py" />
   <source>a probability is negative.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有概率为负。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/classes/observations.py" />
   <source>the probabilities do not add up to {whole}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各概率之和不等于 {whole}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/covariance/__init__.py" />
   <source>'{name}' is no covariance family. Choose from: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”不是协方差函数族。可选：{names}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/covariance/__init__.py" />
   <source>The range of '{family}' must be above zero.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{family}”的变程必须大于零。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/covariance/__init__.py" />
   <source>The smoothness of 'matern' must be between 0.1 and 20.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“matern”的光滑度必须在 0.1 与 20 之间。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/covariance/__init__.py" />
   <source>A partial sill must be finite and not negative.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>偏基台值必须有限且非负。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/covariance/__init__.py" />
   <source>The anisotropy ratio is the short range over the long one: above 0 and at most 1.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各向异性比是短变程与长变程之比：大于 0 且不超过 1。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/covariance/__init__.py" />
   <source>'{family}' is valid only in time. In space, use 'holesin'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{family}”只在时间上有效。空间上请使用“holesin”。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/covariance/__init__.py" />
   <source>A vertical range must be above zero, in a structure that has a range.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>垂直变程必须大于零，且须位于带变程的结构中。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/covariance/__init__.py" />
   <source>Only a structure with a range can be one of: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>只有带变程的结构才能是以下之一：{names}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/covariance/__init__.py" />
   <source>A tail-down structure is exponential or spherical.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>尾下（tail-down）结构须为指数型或球状。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/covariance/__init__.py" />
   <source>A tail-up or tail-down structure cannot have a vertical range.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>尾上（tail-up）或尾下（tail-down）结构不能有垂直变程。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/covariance/__init__.py" />
   <source>A covariance has from 1 to {limit} structures.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>一个协方差可有 1 至 {limit} 个结构。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/covariance/__init__.py" />
   <source>Every matrix of sills must have the same size, with a row for each variable.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各基台值矩阵的大小必须相同，每个变量一行。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/covariance/__init__.py" />
   <source>The covariance has a vertical range, so every row and target needs a depth.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协方差带有垂直变程，因此每一行和每个目标都需要深度。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/covariance/__init__.py" />
   <source>A matrix of sills must be square and symmetric, such as [[1, 0.6], [0.6, 2]].</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>基台值矩阵必须是对称方阵，如 [[1, 0.6], [0.6, 2]]。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/covariance/__init__.py" />
   <source>A matrix of sills must be positive semi-definite, or variances would be negative. Bring its cross sills closer to zero.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>基台值矩阵必须半正定，否则方差会为负。请使其交叉基台值更接近零。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/covariate_tables.py" />
   <source>a covariate is missing. Fill it in, or leave the row out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有协变量缺失。请补全，或去掉该行。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/covariate_tables.py" />
   <source>The trend needs the covariates {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>趋势需要协变量 {names}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/covariates.py" />
   <source>The scale of a covariate needs a finite origin and a width above zero.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协变量的尺度需要有限的原点和大于零的宽度。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/covariates.py" />
   <source>depth</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>深度</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/covariates.py" />
   <source>The model is one with depth. Choose the DEPTH field.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>该模型带有深度。请选择 DEPTH 字段。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/covariates.py" />
   <source>The model needs the covariate(s) {names}. Give them in COVARIATES.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型需要协变量 {names}。请在 COVARIATES 中给出。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/depth.py" />
   <source>Give depths for both the observations and the estimates, or for neither. A design takes no depth.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>观测和估计须都给出深度，或都不给出。采样设计不使用深度。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/depth.py" />
   <source>{count:,} of the depths to estimate lie far above or below the data, which say little about them. Depths are in metres.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有 {count:,} 个待估深度远在数据之上或之下，数据对其提供的信息很少。深度以米为单位。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/derived/__init__.py" />
   <source>The field 'derived' is damaged or cut short. Make the soft data again, as a GeoPackage.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>字段“derived”已损坏或被截断。请重新生成软数据，并保存为 GeoPackage。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/derived/__init__.py" />
   <source>Soft data need at least {least} observations, not all equal, that have a value of every covariate; {count} have. Check the rasters' extents, CRSs and times.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>生成软数据至少需要 {least} 个不全相等且具备全部协变量的观测；现有 {count} 个。请检查栅格的范围、坐标参照系和时间。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/derived/links.py" />
   <source>A categorical covariate has {count:,} classes, and the limit is {limit}. Is it continuous?</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>某个分类协变量有 {count:,} 个类别，上限为 {limit}。它是连续变量吗？</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/derived/links.py" />
   <source>The observations fall into a single class, so no covariate can tell them apart.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>观测全部落入同一级，任何协变量都无法区分它们。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/design/__init__.py" />
   <source>There is room for only {found:,} of the {wanted:,} places. Offer more candidates, or lower the spacing.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所需的 {wanted:,} 个位置中只能容纳 {found:,} 个。请提供更多候选点，或减小间距。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/design/__init__.py" />
   <source>All observations are equal, so the model has no uncertainty for a sample to lower.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有观测都相等，因此模型没有可通过采样降低的不确定性。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/design/__init__.py" />
   <source>No part of the area can be estimated. Check that the covariates cover it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>区域内没有可估计的部分。请检查协变量是否覆盖该区域。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/design/__init__.py" />
   <source>The least spacing must not be negative.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最小间距不能为负。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/design/__init__.py" />
   <source>No candidate is left. Each lacks a place or a covariate, or is too near an observation.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有剩余的候选点。它们或缺少位置、协变量，或离观测太近。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/design/__init__.py" />
   <source>{count:,} candidates are too many beside {rows:,} observations. Use fewer, or a smaller area.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在有 {rows:,} 个观测时，{count:,} 个候选点过多。请减少数量或缩小区域。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/design/__init__.py" />
   <source>'{name}' is no goal. Choose from: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”不是设计目标。可选：{names}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/design/__init__.py" />
   <source>The goal 'threshold' needs a THRESHOLD.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>设计目标“threshold”需要 THRESHOLD。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/design/__init__.py" />
   <source>The number of new places is a whole number from 1 to {limit:,}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>新位置的数量须为 1 至 {limit:,} 的整数。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/design/__init__.py" />
   <source>{count:,} candidates are over the limit of {limit:,}. Use fewer, or give a MASK in their place.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个候选点超过 {limit:,} 个的上限。请减少数量，或改为给出 MASK。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/design/errors.py" />
   <source>Sampling design cannot be combined with polygons as observations. Use points.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>采样设计不能使用多边形观测。请使用点。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/design/errors.py" />
   <source>{count:,} observations inform this area, which is over the limit of {limit:,}. Plan one part of it at a time, with MASK or EXTENT.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有 {count:,} 个观测为该区域提供信息，超过 {limit:,} 个的上限。请用 MASK 或 EXTENT 每次规划一部分。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/design/errors.py" />
   <source>No observation is within reach of the area. Check the area, MAX_DISTANCE and MAX_LAG.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>区域的搜索范围内没有观测。请检查区域、MAX_DISTANCE 和 MAX_LAG。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/empirical.py" />
   <source>The greatest lag and the width of a lag class must be above zero.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最大滞后和滞后组宽必须大于零。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/empirical.py" />
   <source>There can be from 1 to {limit} lag classes.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>滞后组可有 1 至 {limit} 个。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/empirical.py" />
   <source>Classes of {width:g} up to {maximum:g} are more than the limit of {limit}. Widen them.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>以 {width:g} 为组宽直到 {maximum:g}，组数超过 {limit} 的上限。请加大组宽。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/empirical.py" />
   <source>There can be at most {limit} directions.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>方向至多 {limit} 个。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/empirical.py" />
   <source>No row has a value to make a variogram from.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有任何行具有可用于计算变异函数的值。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/estimator/__init__.py" />
   <source>The model has no covariance yet. Fit it first.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型还没有协方差。请先拟合。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/estimator/__init__.py" />
   <source>The observations have depths, so the covariance needs a vertical range.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>观测带有深度，因此协方差需要垂直变程。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/estimator/__init__.py" />
   <source>The sills of the covariance are all zero, yet the data vary. Give a sill above zero.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协方差的基台值全为零，而数据有变异。请给出大于零的基台值。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/estimator/__init__.py" />
   <source>Targets along a NETWORK are points. For means in polygons, use BME in zones.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>沿 NETWORK 的目标须为点。若要求多边形内的均值，请使用“分区 BME 估计”。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/estimator/flags.py" />
   <source>{count:,} estimate(s) have closely linked soft neighbours, which were integrated by sampling.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个估计的软数据邻点联系紧密，已通过抽样积分。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/estimator/flags.py" />
   <source>{count:,} cell(s) lie where the map is smooth, and are interpolated between estimates.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个像元位于地图平滑之处，由估计值插值得到。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/estimator/flags.py" />
   <source>{count:,} estimate(s) have only one-sided neighbours, which cannot fix a local mean. They use the global mean.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个估计只有单侧限值的邻点，无法确定局部均值，改用全局均值。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/estimator/flags.py" />
   <source>{count:,} estimate(s) have too few or too aligned neighbours for the local mean, and use a simpler one.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个估计的邻点太少或过于共线，改用较简单的局部均值。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/estimator/flags.py" />
   <source>{count:,} estimate(s) have no neighbour. They show the mean trend and the full variance.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个估计没有邻点，显示的是均值趋势和全部方差。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/estimator/flags.py" />
   <source>{count:,} estimate(s) have soft neighbours in strong conflict with the model. Their posterior is a Gaussian approximation.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个估计的软数据邻点与模型严重冲突，其后验为高斯近似。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/estimator/posterior.py" />
   <source>'{name}' is no statistic. Choose from: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”不是统计量。可选：{names}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/estimator/posterior.py" />
   <source>The confidence is a percentage above 0 and below 100, and a level is between 0 and 1.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>置信度是大于 0 且小于 100 的百分数，概率水平介于 0 与 1 之间。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/estimator/posterior.py" />
   <source>The exceedance probability needs a THRESHOLD.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>超阈值概率需要 THRESHOLD。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/__init__.py" />
   <source>Secondary variables cannot be used along a NETWORK. Leave out one of the two.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>辅助变量不能沿 NETWORK 使用。请去掉二者之一。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/__init__.py" />
   <source>All rows have one depth, so a vertical range cannot be fitted. Leave the depth out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有行的深度相同，无法拟合垂直变程。请不使用深度。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/__init__.py" />
   <source>Transform: {name}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变换：{name}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/__init__.py" />
   <source>{count:,} value(s) that the transform cannot take count as beyond the nearest value that it can.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个变换无法处理的值视为超出最近的可处理值。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/__init__.py" />
   <source>All values are equal, so the map is flat and shows no uncertainty.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有值都相等，因此地图是均一的，且不显示不确定性。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/__init__.py" />
   <source>Mean trend: {name}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>均值趋势：{name}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/__init__.py" />
   <source>The model does not use the secondary variable(s) {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型不使用辅助变量 {names}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/__init__.py" />
   <source>Covariance: {formula}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协方差：{formula}</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/__init__.py" />
   <source>It is a linear model of coregionalisation, fitted by maximum likelihood.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这是线性协同区域化模型，用最大似然法拟合。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/__init__.py" />
   <source>It is a mean of {count} covariances that were fitted to {rows:,} rows by maximum likelihood, weighted by how well each predicts held-out rows.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>它是 {count} 个协方差的均值，这些协方差用最大似然法对 {rows:,} 行拟合，并按各自对留出行的预测效果加权。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/__init__.py" />
   <source>The uncertainty is wider where near rows differ more than usual, and narrower elsewhere.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在邻近记录差异大于通常水平之处，不确定性较大，其他地方则较小。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/cautions.py" />
   <source>Near observations are hardly more alike than far ones (the fit is almost pure nugget), so the map is nearly flat, at the mean of the data. The samples are too far apart, or too noisy, to show a pattern.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>相近的观测几乎不比相远的更相似（拟合结果接近纯块金），因此地图近乎均一，等于数据的均值。样本相距太远或噪声太大，显示不出格局。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/cautions.py" />
   <source>Pure nugget, which gives a flat map, fits these data almost as well. The map's pattern may be chance.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>纯块金模型（得到平坦的图）对这些数据的拟合几乎同样好。图中的格局可能出于偶然。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/cautions.py" />
   <source>Every row is only a limit, which says little about level or spread. The fitted model is largely a guess.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每行都只是限值，几乎不能反映水平或离散程度。拟合的模型很大程度上是猜测。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/cautions.py" />
   <source>All but {count} of the rows are only limits. Values beyond the limits are largely a guess, and their uncertainty is understated.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>除 {count} 行外，其余各行都只是限值。限值以外的数值很大程度上是猜测，其不确定性被低估。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/cautions.py" />
   <source>{count} rows are few to fit a covariance to, so the uncertainty may be understated.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count} 行对拟合协方差而言偏少，不确定性可能被低估。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/cautions.py" />
   <source>The local mean is taken as zero, but the data average {mean:.3g} on the working scale. Away from the data the map will sink towards zero. Choose a constant local mean, or a trend.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>局部均值取为零，但数据在工作尺度上的平均值为 {mean:.3g}。远离数据处地图会趋向零。请选择常数局部均值或趋势。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/cautions.py" />
   <source>The values are {count} whole numbers that come in patches, in no order, as the codes of classes do. A mean of codes has no meaning. Map them with BME classes. If they are amounts, set TRANSFORM to none.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这些值是 {count} 个整数，成片出现且没有顺序，像是类别代码。代码的均值没有意义。请用“BME 类别制图”制图。如果它们是数量，请将 TRANSFORM 设为 none。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/cautions.py" />
   <source>The values are only {count} whole numbers, and they are mapped as amounts. If they are the codes of classes, use BME classes instead.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这些值只有 {count} 个整数，现按数量制图。如果它们是类别代码，请改用“BME 类别制图”。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/covariance_modeller.py" />
   <source>There can be from 1 to {limit} nested structures.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>套合结构可有 1 至 {limit} 个。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/covariance_modeller.py" />
   <source>The family is one of: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>函数族应为以下之一：{names}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/covariance_modeller.py" />
   <source>A variogram cannot tell tail-up, tail-down and straight parts apart. Fit by likelihood.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变异函数无法区分尾上、尾下和直线距离部分。请用似然法拟合。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/covariance_modeller.py" />
   <source>Along a network, the family must be automatic or exponential.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>沿网络时，函数族必须是 automatic 或 exponential。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/flow_choice.py" />
   <source>The held-out error is {flow:.3g} with flow and {plain:.3g} without.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>考虑水流时留出误差为 {flow:.3g}，不考虑时为 {plain:.3g}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/flow_choice.py" />
   <source>Plain distance along the network won over flow.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>单纯的沿网络距离优于水流模型。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/flow_choice.py" />
   <source>Flow won over plain distance along the network.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>水流模型优于单纯的沿网络距离。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/model_checks.py" />
   <source>Depth cannot be combined with a NETWORK. Select the rows of one depth, and clear DEPTH.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>深度不能与 NETWORK 同时使用。请选择同一深度的行，并清空 DEPTH。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/model_checks.py" />
   <source>The covariance has a vertical range, but the observations have no depth. Choose DEPTH.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协方差带有垂直变程，但观测没有深度。请选择 DEPTH。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/model_checks.py" />
   <source>Of the mapped variable and '{name}', only one has depths. Give both a DEPTH.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>制图变量与“{name}”中只有一个带深度。请为两者都给出 DEPTH。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/model_checks.py" />
   <source>The model was fitted with the transform '{saved}', not '{asked}'. Leave TRANSFORM automatic, or leave out the model.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型是用变换“{saved}”而不是“{asked}”拟合的。请让 TRANSFORM 保持自动，或不提供模型。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/model_checks.py" />
   <source>The model already has its mean trend. Leave TREND automatic, or leave out the model.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型已有均值趋势。请让 TREND 保持自动，或不提供模型。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/model_checks.py" />
   <source>The model is one of space and time. Choose the TIME field.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>该模型是时空模型。请选择 TIME 字段。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/model_checks.py" />
   <source>One of the model and the TIME field counts time in dates, and the other in plain numbers. Use the field that the model was fitted with.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型和 TIME 字段一个用日期计时，另一个用普通数字。请使用拟合模型时所用的字段。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/model_checks.py" />
   <source>The model's ranges hold along a network or in a straight line, but not both. Give NETWORK exactly when the model was fitted with one.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型的变程要么沿网络，要么沿直线，不能兼用。当且仅当模型用网络拟合时才给出 NETWORK。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/model_checks.py" />
   <source>'holecos' is valid only in time. In space, use 'holesin'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“holecos”只在时间上有效。空间上请使用“holesin”。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/model_checks.py" />
   <source>The covariance says nothing of depth, so its vertical ranges were fitted.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协方差未包含深度，因此其垂直变程是拟合得到的。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/model_checks.py" />
   <source>The covariance says nothing of time, so its ranges in time were fitted.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协方差未包含时间，因此其时间变程是拟合得到的。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/model_checks.py" />
   <source>This smooth covariance makes nearly singular systems, which give wild estimates. It was stabilised with a nugget of {nugget:.3g}, the most likely one for these data.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这个光滑的协方差使方程组接近奇异，会产生异常的估计。已加入 {nugget:.3g} 的块金值使其稳定，这是对这些数据最可能的值。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/model_checks.py" />
   <source>All rows have one depth, so give the covariance a range in depth, such as vertical=2.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有行的深度相同，请为协方差给出深度方向的变程，如 vertical=2。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/secondary.py" />
   <source>At most {limit} secondary variables can be used. Choose fewer.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最多可使用 {limit} 个辅助变量。请少选一些。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/secondary.py" />
   <source>Every variable needs a sill above zero, on the diagonal of some matrix of sills.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个变量都需要在某个基台值矩阵的对角线上有大于零的基台值。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/secondary.py" />
   <source>The secondary variable '{name}' must have its CRS, time and depth given as the mapped one has.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>辅助变量“{name}”的坐标参照系、时间和深度须按与制图变量相同的方式给出。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/secondary.py" />
   <source>The secondary variable '{name}' needs values that differ, at {count} places or more. Leave it out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>辅助变量“{name}”需要在至少 {count} 个位置有值，且值不全相同。请将其去掉。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/secondary.py" />
   <source>The secondary variable '{name}' overlaps nothing: it lies {distance:,.0f} m and {lag:g} unit(s) of time from the observations. Check its CRS, extent and times.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>辅助变量“{name}”与观测没有重叠：相距 {distance:,.0f} 米和 {lag:g} 个时间单位。请检查其坐标参照系、范围和时间。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/secondary.py" />
   <source>The secondary variable '{name}' shows no clear relation to the mapped one, and is left out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>辅助变量“{name}”与制图变量没有明显关系，已排除。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/secondary.py" />
   <source>Variable {number} of the covariance is '{name}'. Its transform is: {transform}. Its correlation with the mapped one is {correlation:.2f}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协方差的第 {number} 个变量是“{name}”。其变换为：{transform}。它与制图变量的相关系数为 {correlation:.2f}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/fitting/study.py" />
   <source>A covariance cannot be fitted to {count} distinct place(s) and time(s). Add observations, or type one in COVARIANCE.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无法对 {count} 个不同的位置和时间拟合协方差。请增加观测，或在 COVARIANCE 中输入。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/folds.py" />
   <source>The method of validation is one of: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>验证方法应为以下之一：{names}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/folds.py" />
   <source>With '{method}' all observations fall into one fold, so none is left to predict from. Use smaller blocks, or leave one out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>使用“{method}”时所有观测都落入同一折，没有剩余的观测可用于预测。请使用更小的分块或留一法。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/formula.py" />
   <source>The covariance formula is over the limit of {limit:,} characters.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协方差公式超过 {limit:,} 个字符的上限。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/formula.py" />
   <source>Check its brackets, commas and numbers.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请检查其中的括号、逗号和数字。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/formula.py" />
   <source>The covariance '{text}' cannot be read. {cause} An example is nugget(0.05) + exponential(1, 30), with a partial sill and a range in metres. For time, add * time_exponential(5) to a structure.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无法解析协方差“{text}”。{cause}示例：nugget(0.05) + exponential(1, 30)，参数为偏基台值和以米计的变程。对于时间，可在结构后加 * time_exponential(5)。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/formula.py" />
   <source>Each term is one structure in space, which one in time may multiply.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每一项是一个空间结构，可再乘以一个时间结构。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/formula.py" />
   <source>Write covariate("name", range), with the name in quotes.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请写成 covariate("name", range)，名称须加引号。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/formula.py" />
   <source>Write {name}({arguments}), with decimal points.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请写成 {name}({arguments})，小数点用句点。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/least_squares.py" />
   <source>There are no pairs of rows within the greatest lag. Lengthen it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最大滞后以内没有点对。请加大最大滞后。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/likelihoods/__init__.py" />
   <source>No value can take the transform '{name}'. Choose another transform.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有任何值能进行“{name}”变换。请选择其他变换。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/map_defaults.py" />
   <source>All observations have one time, so how the field changes cannot be fitted. Estimate at that time, or type a covariance with time.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有观测的时间相同，无法拟合场随时间的变化。请在该时间上估计，或输入含时间的协方差。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/map_defaults.py" />
   <source>{count:,} of the times to estimate lie far outside the period of the data, which say little about them.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>待估时间中有 {count:,} 个远在数据时段之外，数据对它们几乎不提供信息。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/metric.py" />
   <source>Tail-up and tail-down covariances need a NETWORK with a direction of flow. Give one, and set FLOW to along or against the lines if it is not found.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>尾上（tail-up）和尾下（tail-down）协方差需要带流向的 NETWORK。请给出网络；若未能识别流向，请将 FLOW 设为顺线方向或逆线方向。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/metric.py" />
   <source>'{family}' is not a valid covariance along a network: it can give negative variances. Use exponential, nugget, or matern with a smoothness of at most 0.5.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{family}”沿网络不是有效的协方差：它可能给出负方差。请使用 exponential、nugget，或光滑度不超过 0.5 的 matern。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/metric.py" />
   <source>Distance along a network has no direction. Remove angle and ratio from the covariance.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>沿网络的距离没有方向。请从协方差中去掉 angle 和 ratio。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/model.py" />
   <source>The strength of the roughness is from 0 to below 1.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>粗糙度的强度须不小于 0 且小于 1。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/neighbours/__init__.py" />
   <source>The local mean is one of: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>局部均值应为以下之一：{names}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/neighbours/__init__.py" />
   <source>No limit of the neighbourhood may be negative.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>邻域的各项限制都不能为负。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/neighbours/__init__.py" />
   <source>Every estimate uses all {hard:,} hard and {soft:,} soft observations.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个估计都使用全部 {hard:,} 个硬观测和 {soft:,} 个软观测。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/neighbours/__init__.py" />
   <source>Each estimate uses its nearest {hard:,} hard and {soft:,} soft observations.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个估计使用最近的 {hard:,} 个硬观测和 {soft:,} 个软观测。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/neighbours/__init__.py" />
   <source>Overlapping patches of at most {hard:,} hard and {soft:,} soft observations are blended, so the map has no seams.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>相互重叠的分片（各含至多 {hard:,} 个硬观测和 {soft:,} 个软观测）经过融合，因此地图没有接缝。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/neighbours/__init__.py" />
   <source>One unit of time counts as {metric:,.4g} m in that choice.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>选择邻点时，一个时间单位按 {metric:,.4g} 米计。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/neighbours/__init__.py" />
   <source>One metre of depth counts as {metres:,.4g} m.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>1 米深度相当于 {metres:,.4g} 米。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/neighbours/__init__.py" />
   <source>{count:,} neighbours are over the limit of {limit:,}. Lower MAX_HARD and MAX_SOFT, or leave them blank.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个邻点超过 {limit:,} 个的上限。请降低 MAX_HARD 和 MAX_SOFT，或将其留空。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/neighbours/__init__.py" />
   <source>MAX_HARD and MAX_SOFT leave no observation to use. Raise them, or leave them blank.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>MAX_HARD 和 MAX_SOFT 使得没有观测可用。请增大它们，或将其留空。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/network/__init__.py" />
   <source>The direction of flow is one of: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>流向须为以下之一：{names}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/network/__init__.py" />
   <source>A weight of flow must not be negative.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>水流权重不能为负。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/network/__init__.py" />
   <source>Stretches of {longest:g} m on {length:,.0f} km are over the limit of {limit:,}. Make them longer.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>把 {length:,.0f} 千米切分为 {longest:g} 米的短段，超过 {limit:,} 个的上限。请加大短段长度。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/network/resistance.py" />
   <source>The network has too many loops, as a whole city's streets have. Clip or simplify it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>网络的环路过多，如同整座城市的街道。请裁剪或简化。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/network/segments.py" />
   <source>The network has no line with any length.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>网络中没有长度大于零的线。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/network/segments.py" />
   <source>Some of the network is not on the Earth. Check its CRS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>网络的一部分不在地球上。请检查其坐标参照系。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/network/segments.py" />
   <source>The network is over the limit of {limit:,} vertices. Clip or simplify it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>网络超过 {limit:,} 个顶点的上限。请裁剪或简化。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/__init__.py" />
   <source>hard</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>硬数据</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/__init__.py" />
   <source>Gaussian</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>高斯</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/__init__.py" />
   <source>interval</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>区间</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/__init__.py" />
   <source>censored</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>删失</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/__init__.py" />
   <source>triangular</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>三角</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/__init__.py" />
   <source>truncated Gaussian</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>截断高斯</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/__init__.py" />
   <source>with a PDF</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>带概率密度</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/__init__.py" />
   <source>counts</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>计数</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/__init__.py" />
   <source>a PDF needs one more edge than it has probabilities.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>概率密度的边界数须比概率数多一个。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/__init__.py" />
   <source>a PDF may have at most {limit:,} classes.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>概率密度至多可有 {limit:,} 个分组。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/__init__.py" />
   <source>the edges of a PDF must be finite and rising.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>概率密度的边界必须有限且递增。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/__init__.py" />
   <source>the probabilities of a PDF must not be negative, nor all zero.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>概率密度的各概率不能为负，也不能全为零。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/__init__.py" />
   <source>a PDF is written as {example}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>概率密度写作 {example}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/__init__.py" />
   <source>a number is infinite or a no-data code. Leave it blank.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>某个数为无穷大或无数据代码。请将其留空。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/__init__.py" />
   <source>there is no value, bound or PDF.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有数值、界限或概率密度。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/__init__.py" />
   <source>a row with a PDF must leave VALUE, SD, LOWER and UPPER blank.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>带 PDF 的行必须将 VALUE、SD、LOWER 和 UPPER 留空。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/__init__.py" />
   <source>the lower bound is above the upper bound. Check LOWER and UPPER.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>下界大于上界。请检查 LOWER 和 UPPER。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/__init__.py" />
   <source>the standard deviation is negative. Check SD.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>标准差为负。请检查 SD。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/__init__.py" />
   <source>there is a standard deviation but no value. Check VALUE and SD.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有标准差但没有数值。请检查 VALUE 和 SD。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/__init__.py" />
   <source>the value lies outside its bounds. Check VALUE, LOWER and UPPER.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数值位于上下界之外。请检查 VALUE、LOWER 和 UPPER。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/__init__.py" />
   <source>a value with one bound and no SD is ambiguous. Blank the value of a censored row, or the bound of an exact one.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>只有一个界且没有 SD 的数值含义不明。删失的行请清空数值，精确的行请清空界限。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/__init__.py" />
   <source>the count is negative. Check VALUE, or list a code for 'missing' in MISSING.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>计数为负。请检查 VALUE，或在 MISSING 中列出表示“缺失”的代码。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/__init__.py" />
   <source>the exposure is zero, negative or missing, so there is no rate. Correct EXPOSURE or leave the row out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>暴露量为零、为负或缺失，因此无法得到率。请更正 EXPOSURE 或去掉该行。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/__init__.py" />
   <source>the count is not a whole number. With EXPOSURE, VALUE is the number of cases, not a rate.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>计数不是整数。给出 EXPOSURE 时，VALUE 是事件数，而不是率。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/__init__.py" />
   <source>with EXPOSURE, a row has a count or the bounds of one. Leave the rest blank, also SD and PDF.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>给出 EXPOSURE 时，每行应有计数或计数的上下界。其余请留空，包括 SD 和 PDF。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/areas.py" />
   <source>{parameter} must be above zero, or blank.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{parameter} 必须大于零或留空。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/areas.py" />
   <source>At this NODE_SPACING a polygon has more than {limit:,} nodes. Raise it, or leave it blank.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按此 NODE_SPACING，有多边形的节点超过 {limit:,} 个。请将其增大或留空。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/screening.py" />
   <source>Most places have {count:.0f} rows for each date, and no time of day. If these are hourly data, the hours were lost, as happens in a shapefile: use a GeoPackage, or hold the time as text.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>多数位置每个日期有 {count:.0f} 行，且没有时刻。如果这是小时数据，则小时信息已丢失（shapefile 会如此）：请使用 GeoPackage，或以文本保存时间。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/screening.py" />
   <source>Most places have many rows. If they were measured at different times, choose a TIME field.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>多数位置有许多行。如果它们是在不同时间测量的，请选择 TIME 字段。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/screening.py" />
   <source>{value:g} stands apart from the other values. If it means 'missing', list it in MISSING.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{value:g} 与其他值相差很远。如果它表示“缺失”，请在 MISSING 中列出。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/screening.py" />
   <source>{count:,} exact values are all {value:g}. If that is a detection limit, or half of one, write them as non-detects (&lt;limit) so that they count as what they are.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个精确值都是 {value:g}。如果这是检出限或其一半，请写成未检出值（&lt;限值），以便正确处理。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/space.py" />
   <source>The coordinates do not fit the CRS '{crs}': some are not on the Earth. The CRS is wrong, or x and y are swapped.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>坐标与坐标参照系“{crs}”不符：有些不在地球上。坐标参照系有误，或 x 和 y 颠倒了。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/space.py" />
   <source>Distances are in metres, in the plane of the CRS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>距离以米计，在坐标参照系的平面内量算。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/observations/space.py" />
   <source>Distances are in metres, as chords on the ellipsoid, since the CRS does not keep them true.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>距离以米计，按椭球上的弦长量算，因为该坐标参照系不保距。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/residuals.py" />
   <source>the trend has no value there, since a covariate is missing.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>因缺少协变量，该处没有趋势值。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/simulation/__init__.py" />
   <source>Realisations are drawn at points. For their means over polygons, use zone_means.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>实现是在点上抽取的。若要求其在多边形内的均值，请使用 zone_means。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/simulation/__init__.py" />
   <source>The number of realisations is from 1 to {limit:,}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>实现的个数为 1 至 {limit:,}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/transforms/__init__.py" />
   <source>none</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/transforms/__init__.py" />
   <source>natural logarithm</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>自然对数</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/transforms/__init__.py" />
   <source>square root</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>平方根</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/transforms/__init__.py" />
   <source>The lower limit of the bounded transform must be below the upper.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有界变换的下限必须小于上限。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/transforms/__init__.py" />
   <source>logit between {low:g} and {high:g}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{low:g} 与 {high:g} 之间的 logit</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/transforms/__init__.py" />
   <source>The values press against {whole:g} from below, so they are taken as shares that cannot pass it. If they can, choose another TRANSFORM.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数值从下方紧逼 {whole:g}，因此被视为不能超过该值的比例。如果可以超过，请选择其他 TRANSFORM。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/transforms/__init__.py" />
   <source>none, held between {low:g} and {high:g}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无，限制在 {low:g} 与 {high:g} 之间</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/transforms/__init__.py" />
   <source>Normal scores need at least three different values. Choose another transform.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>正态得分至少需要三个不同的值。请选择其他变换。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/transforms/__init__.py" />
   <source>normal scores</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>正态得分</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/transforms/__init__.py" />
   <source>The data hold many zeros, whose share no simpler scale can fit along with the other values.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数据含有许多零，更简单的尺度都无法同时拟合零的比例和其他值。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/transforms/__init__.py" />
   <source>log-sinh: the logarithm of value + {shift:.4g} up to about {knee:.4g}, and a straight line above</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>log-sinh：约 {knee:.4g} 以下为（值 + {shift:.4g}）的对数，以上为直线</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/transforms/__init__.py" />
   <source>log-sinh: the logarithm up to about {knee:.4g}, and a straight line above</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>log-sinh：约 {knee:.4g} 以下为对数，以上为直线</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/transforms/__init__.py" />
   <source>It predicts held-out rows best. No estimate is negative, and none runs far beyond the data.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>它对留出行的预测最好。估计值不会为负，也不会远超数据范围。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/transforms/__init__.py" />
   <source>probability, from a hidden field that is above zero where the answer is 1</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>概率，来自一个在结果为 1 处大于零的隐含场</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/transforms/__init__.py" />
   <source>Every value is 0 or 1, so the mean is the probability of a 1.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有值均为 0 或 1，因此均值就是取 1 的概率。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/transforms/__init__.py" />
   <source>'{name}' is no transform. Choose from: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”不是变换。可选：{names}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/transforms/__init__.py" />
   <source>The transform 'probability' is for a field of 0 and 1. Choose another transform.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变换“probability”用于只含 0 和 1 的字段。请选择其他变换。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/trend/__init__.py" />
   <source>'{name}' is no trend. Choose from: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”不是趋势。可选：{names}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/trend/__init__.py" />
   <source>the trend holds a number that is not finite</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>趋势中含有非有限的数</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/trend/frame.py" />
   <source>a number is out of its range</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>某个数超出范围</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/trend/frame.py" />
   <source>The trend was fitted in a CRS to which these points cannot be moved. Fit it again in their CRS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这些点无法转换到拟合趋势时所用的坐标参照系。请在它们的坐标参照系中重新拟合。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/trend/regression.py" />
   <source>constant, {level:.4g}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>常数，{level:.4g}</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/trend/regression.py" />
   <source>linear, levelling off where it rises beyond the data</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>线性，升至数据范围以上后趋于平缓</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/trend/regression.py" />
   <source>linear</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>线性</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/trend/regression.py" />
   <source>quadratic</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>二次</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/trend/regression.py" />
   <source>regression on {names}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对 {names} 回归</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/trend/regression.py" />
   <source>{trend}, and linear in the coordinates</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{trend}，并随坐标线性变化</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/trend/regression.py" />
   <source>{trend}, with a season of {cycle:g}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{trend}，周期为 {cycle:g}</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/trend/regression.py" />
   <source>the trend holds an unknown term</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>趋势中含有未知的项</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/trend/regression.py" />
   <source>This trend has {terms} terms, too many for {rows:,} rows (the limit is {limit} in any case). Choose a simpler trend, or fewer covariates and classes.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>此趋势有 {terms} 项，对 {rows:,} 行而言过多（任何情况下上限为 {limit}）。请选择更简单的趋势，或减少协变量和类别。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/trend/smoothed.py" />
   <source>the trend's columns do not fit together</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>趋势的各列不匹配</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/trend/smoothed.py" />
   <source>in space, radius {radius:.6g} m and range {range:.6g} m</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>空间上半径 {radius:.6g} 米、变程 {range:.6g} 米</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/trend/smoothed.py" />
   <source>in time, radius {radius:.6g} and range {range:.6g}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间上半径 {radius:.6g}、变程 {range:.6g}</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/trend/smoothed.py" />
   <source>a season of {cycle:g}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>周期为 {cycle:g}</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/trend/smoothed.py" />
   <source>exponential smoothing ({parts})</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>指数平滑（{parts}）</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/trend/smoothed.py" />
   <source>one place and time</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>单一位置和时间</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/trend/soft_rows.py" />
   <source>Every row only says 'below' or only says 'above' a limit, which fixes no trend. Add measured values.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有行都只表示“低于”或都只表示“高于”某个限值，无法确定趋势。请加入实测值。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/trend_fit/__init__.py" />
   <source>A season needs rows at different times. Choose a TIME field, or leave CYCLE blank.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>周期需要不同时间的记录。请选择 TIME 字段，或将 CYCLE 留空。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/trend_fit/__init__.py" />
   <source>A trend on covariates needs rasters in COVARIATES, or fields in COVARIATE_FIELDS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>基于协变量的趋势需要 COVARIATES 中的栅格或 COVARIATE_FIELDS 中的字段。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/trend_fit/__init__.py" />
   <source>No observation has a value of every covariate. Check their extents and CRSs.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有任何观测具备全部协变量的值。请检查其范围和坐标参照系。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/validation.py" />
   <source>Soft rows that were made from the values need their recipe, to be made again.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>由观测值生成的软数据需要其生成方法，才能重新生成。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/validation.py" />
   <source>Too little is left when a fold is held out; use more folds. {problem}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留出一折后剩余的数据太少；请增加折数。{problem}</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/validation.py" />
   <source>A covariance needs three rows or more. Or set REFIT to never.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协方差至少需要三行。或将 REFIT 设为 never。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/variables.py" />
   <source>The model needs the secondary variable(s) {names}. Give them in SECONDARY_FIELDS, SECONDARY_VALUES or SECONDARY_ANALYTES.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型需要辅助变量 {names}。请在 SECONDARY_FIELDS、SECONDARY_VALUES 或 SECONDARY_ANALYTES 中给出。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/variables.py" />
   <source>The covariance describes {described} variable(s), but there are {given} with the secondary ones. Write each sill as a matrix with a row for each, as in nugget([[0.1, 0], [0, 0.2]]) + exponential([[1, 0.7], [0.7, 2]], 300), or leave COVARIANCE blank.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协方差描述了 {described} 个变量，但连同辅助变量共有 {given} 个。请把每个基台值写成每个变量一行的矩阵，如 nugget([[0.1, 0], [0, 0.2]]) + exponential([[1, 0.7], [0.7, 2]], 300)，或将 COVARIANCE 留空。</translation>
  </message>
  <message>
   <location filename="../../algorithms/bme/zones/__init__.py" />
   <source>{zones:,} zones at {times:,} time(s) in {count:,} realisations are too much for one run. Use fewer of one of them, or fewer NODES.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{zones:,} 个分区、{times:,} 个时间、{count:,} 个实现对一次运行而言过多。请减少其中之一，或减少 NODES。</translation>
  </message>
  <message>
   <location filename="../../algorithms/core/arguments.py" />
   <source>'{name}' must be {kind}, not {value!r}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”必须是 {kind}，而不是 {value!r}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/core/arguments.py" />
   <source>'{name}' must hold numbers, not {value!r:.60}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”必须包含数字，而不是 {value!r:.60}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/core/arguments.py" />
   <source>Some times are blank. Leave those rows out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>部分时间为空。请去掉这些行。</translation>
  </message>
  <message>
   <location filename="../../algorithms/core/arguments.py" />
   <source>The coordinates differ in shape: {shapes}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各坐标的形状不同：{shapes}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/core/arguments.py" />
   <source>'{name}' must be one column, not of shape {shape}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”必须是一列，形状不能是 {shape}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/core/arguments.py" />
   <source>The columns of '{name}' differ in length.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”的各列长度不同。</translation>
  </message>
  <message>
   <location filename="../../algorithms/core/arguments.py" />
   <source>'{name}' must be a data frame, a dictionary of columns or an array of (rows, {columns}), not of shape {shape}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”必须是数据框、由列组成的字典或形状为 (行数, {columns}) 的数组，形状不能是 {shape}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/core/arguments.py" />
   <source>'{name}' needs at least one column, and a different name for each.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”至少需要一列，且各列名称不同。</translation>
  </message>
  <message>
   <location filename="../../algorithms/core/arguments.py" />
   <source>'{name}' lacks the column '{column}'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”缺少列“{column}”。</translation>
  </message>
  <message>
   <location filename="../../algorithms/core/arguments.py" />
   <source>'{name}' is categorical but is not among the predictors.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”是分类变量，但不在预测变量之中。</translation>
  </message>
  <message>
   <location filename="../../algorithms/core/cluster.py" />
   <source>it does not answer</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有响应</translation>
  </message>
  <message>
   <location filename="../../algorithms/core/cluster.py" />
   <source>The Dask scheduler at '{address}' cannot be reached ({cause}). Start it, or clear the address under Settings &gt; Options &gt; Processing &gt; Providers &gt; Entropia to run on this computer.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无法连接位于“{address}”的 Dask 调度器（{cause}）。请启动它，或在“设置 &gt; 选项 &gt; 数据处理 &gt; 提供程序 &gt; Entropia”中清除地址以在本机运行。</translation>
  </message>
  <message>
   <location filename="../../algorithms/core/cluster.py" />
   <source>The Dask cluster has no worker. Start its workers, and run again.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Dask 集群没有工作进程。请启动工作进程后重新运行。</translation>
  </message>
  <message>
   <location filename="../../algorithms/core/cluster.py" />
   <source>One part of the job ended several Dask workers in turn. Give the workers more memory, and run again.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>任务的某一部分接连导致多个 Dask 工作进程终止。请为工作进程分配更多内存后重新运行。</translation>
  </message>
  <message>
   <location filename="../../algorithms/core/cluster.py" />
   <source>The link to the Dask cluster was lost ({cause}). Start the cluster again.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>与 Dask 集群的连接已断开（{cause}）。请重新启动集群。</translation>
  </message>
  <message>
   <location filename="../../algorithms/core/cluster.py" />
   <source>The Dask cluster cannot load this job ({cause}). Its scheduler and workers need the same Entropia and Python packages as this computer.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Dask 集群无法加载此任务（{cause}）。其调度器和工作进程需要与本机相同的 Entropia 和 Python 包。</translation>
  </message>
  <message>
   <location filename="../../algorithms/core/cluster.py" />
   <source>This was on a Dask worker, which needs the same files at the same paths as this computer.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这发生在 Dask 工作进程上，它需要与本机路径相同的同一批文件。</translation>
  </message>
  <message>
   <location filename="../../algorithms/core/host.py" />
   <source>macOS does not let this build of QGIS run compiled Python code, which Entropia needs, and would close QGIS if it tried. Use QGIS from conda-forge, which has no such restriction:
{command}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>macOS 不允许此版本的 QGIS 运行 Entropia 所需的已编译 Python 代码，一旦尝试就会关闭 QGIS。请使用 conda-forge 的 QGIS，它没有此限制：
{command}</translation>
  </message>
  <message>
   <location filename="../../algorithms/core/modelfile.py" />
   <source>'{file}' is not the right kind of model: its format is '{found}', and this step needs '{needed}'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{file}”的模型类型不对：其格式为“{found}”，而此步骤需要“{needed}”。</translation>
  </message>
  <message>
   <location filename="../../algorithms/core/modelfile.py" />
   <source>'{file}' was saved by a newer Entropia. Update the plugin to open it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{file}”由更新版本的 Entropia 保存。请更新插件后打开。</translation>
  </message>
  <message>
   <location filename="../../algorithms/core/modelfile.py" />
   <source>The model file '{file}' does not exist.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型文件“{file}”不存在。</translation>
  </message>
  <message>
   <location filename="../../algorithms/core/modelfile.py" />
   <source>'{file}' is over the limit of {limit} MB for a model file.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{file}”超过模型文件 {limit} MB 的上限。</translation>
  </message>
  <message>
   <location filename="../../algorithms/core/modelfile.py" />
   <source>{key} is missing</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>缺少 {key}</translation>
  </message>
  <message>
   <location filename="../../algorithms/core/modelfile.py" />
   <source>'{file}' is damaged or is no model file ({cause}). Save the model again.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{file}”已损坏或不是模型文件（{cause}）。请重新保存模型。</translation>
  </message>
  <message>
   <location filename="../../algorithms/dependence/association.py" />
   <source>Give 2 to {limit:,} variables, not {count:,}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请给出 2 至 {limit:,} 个变量，而不是 {count:,} 个。</translation>
  </message>
  <message>
   <location filename="../../algorithms/dependence/collinearity.py" />
   <source>The filter needs numeric variables that vary, and more complete rows than variables. There are {rows:,} such rows for {count:,} variables. Leave out those with the most blanks.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>筛选需要有变异的数值变量，且完整行数须多于变量数。现有 {rows:,} 个完整行、{count:,} 个变量。请去掉空值最多的变量。</translation>
  </message>
  <message>
   <location filename="../../algorithms/dependence/estimator.py" />
   <source>The estimator is 'ksg' or 'copent', and only 'copent' can be Euclidean.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>估计量为“ksg”或“copent”，且只有“copent”可用欧氏距离。</translation>
  </message>
  <message>
   <location filename="../../algorithms/dependence/estimator.py" />
   <source>The numbers of neighbours and of dithers must be at least 1.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>近邻数和抖动次数至少为 1。</translation>
  </message>
  <message>
   <location filename="../../algorithms/dependence/estimator.py" />
   <source>Too few rows: {count} have the values needed, and an estimate takes at least {least}. Use more data, or variables with fewer blanks.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>行数太少：{count} 行具有所需的值，而估计至少需要 {least} 行。请使用更多数据，或空值较少的变量。</translation>
  </message>
  <message>
   <location filename="../../algorithms/dependence/estimator.py" />
   <source>That is over the limit of {limit:,} rows. Use a sample of them.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>超过 {limit:,} 行的上限。请使用其中的样本。</translation>
  </message>
  <message>
   <location filename="../../algorithms/dependence/estimator.py" />
   <source>Rows x variables x dithers is over the limit of {limit:,}. Use fewer of them.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>行数 x 变量数 x 抖动次数超过 {limit:,} 的上限。请减少。</translation>
  </message>
  <message>
   <location filename="../../algorithms/dependence/estimator.py" />
   <source>The variables must have the same number of rows.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各变量的行数必须相同。</translation>
  </message>
  <message>
   <location filename="../../algorithms/dependence/repeats.py" />
   <source>The sites need a value for each row.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每一行都需要给出所属地点。</translation>
  </message>
  <message>
   <location filename="../../algorithms/dependence/selection.py" />
   <source>No variable tells clearly more about the target than chance does. Do not rely on the choice.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有变量对目标提供明显高于随机水平的信息。请勿依赖此选择。</translation>
  </message>
  <message>
   <location filename="../../algorithms/dependence/selection.py" />
   <source>The target needs a value for each row, and its kind is numeric, class or presence.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>目标在每行都须有值，其类型为 numeric、class 或 presence。</translation>
  </message>
  <message>
   <location filename="../../algorithms/dependence/selection.py" />
   <source>Give 1 to {limit:,} variables, not {count:,}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请给出 1 至 {limit:,} 个变量，而不是 {count:,} 个。</translation>
  </message>
  <message>
   <location filename="../../algorithms/dependence/selection.py" />
   <source>Too few rows: there are {presences} presences and {background} background points with data, and at least {least} of each are needed.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>行数太少：有数据的出现点 {presences} 个、背景点 {background} 个，而各自至少需要 {least} 个。</translation>
  </message>
  <message>
   <location filename="../../algorithms/dependence/time_axis.py" />
   <source>No series has two different times. Check the time and station fields.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有序列含有两个不同的时间。请检查时间和站点字段。</translation>
  </message>
  <message>
   <location filename="../../algorithms/dependence/time_axis.py" />
   <source>The time step is too short for these times. Give a longer one.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对这些时间而言，时间步长太短。请给出更长的步长。</translation>
  </message>
  <message>
   <location filename="../../algorithms/dependence/transfer.py" />
   <source>The two series need one value each for every step, and steps are distinct whole numbers.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>两个序列在每一步都须各有一个值，且各步是互不相同的整数。</translation>
  </message>
  <message>
   <location filename="../../algorithms/dependence/transfer.py" />
   <source>The longest lag is 1 to {lag}, the history 1 to {history}, and the shifts at least 2.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最大滞后为 1 至 {lag}，历史步数为 1 至 {history}，平移次数至少为 2。</translation>
  </message>
  <message>
   <location filename="../../algorithms/grid.py" />
   <source>The cell size must be above zero, and the extent finite.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>像元大小必须大于零，范围必须有限。</translation>
  </message>
  <message>
   <location filename="../../algorithms/grid.py" />
   <source>The grid would be too large: {width:,.0f} x {height:,.0f} cells in {bands} band(s), and the limit is {limit:,} values. Use a larger cell size (it is in the units of the CRS), a smaller extent or fewer times.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>网格过大：{width:,.0f} x {height:,.0f} 个像元、{bands} 个波段，而上限为 {limit:,} 个数值。请增大像元（采用坐标参照系的单位）、缩小范围或减少时间。</translation>
  </message>
  <message>
   <location filename="../../algorithms/learning/api.py" />
   <source>y and groups need one value for each of the {rows:,} rows of x.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>x 有 {rows:,} 行，y 和 groups 须每行各有一个值。</translation>
  </message>
  <message>
   <location filename="../../algorithms/learning/api.py" />
   <source>y is blank in {count:,} row(s). Leave those rows out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有 {count:,} 行的 y 为空。请去掉这些行。</translation>
  </message>
  <message>
   <location filename="../../algorithms/learning/api.py" />
   <source>Open a model of classes with a classifier, and one of a number with the regressor.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>类别模型请用分类器打开，数值模型请用回归器打开。</translation>
  </message>
  <message>
   <location filename="../../algorithms/learning/bayesnet.py" />
   <source>a node comes before its parent</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>某个节点排在其父节点之前</translation>
  </message>
  <message>
   <location filename="../../algorithms/learning/bayesnet.py" />
   <source>the nodes do not match the inputs</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>节点与输入不匹配</translation>
  </message>
  <message>
   <location filename="../../algorithms/learning/bayesnet_fit.py" />
   <source>The Bayesian network predicts classes. Use the neural network for a number.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>贝叶斯网络预测类别。预测数值请使用神经网络。</translation>
  </message>
  <message>
   <location filename="../../algorithms/learning/bayesnet_fit.py" />
   <source>There must be one prior for each class, and they must sum to one.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个类别须有一个先验，且总和为一。</translation>
  </message>
  <message>
   <location filename="../../algorithms/learning/learner.py" />
   <source>There must be one prior for each class, and none below zero.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个类别须有一个先验，且不小于零。</translation>
  </message>
  <message>
   <location filename="../../algorithms/learning/neuralnet.py" />
   <source>the layers do not fit together</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各层不匹配</translation>
  </message>
  <message>
   <location filename="../../algorithms/learning/neuralnet_fit.py" />
   <source>There can be {layers} hidden layers at most, of 1 to {units:,} units.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>隐藏层至多 {layers} 个，每层 1 至 {units:,} 个单元。</translation>
  </message>
  <message>
   <location filename="../../algorithms/learning/neuralnet_fit.py" />
   <source>The inputs and their categories need {count:,} units, and the limit is {limit:,}. Use fewer.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>输入及其类别需要 {count:,} 个单元，上限为 {limit:,}。请减少。</translation>
  </message>
  <message>
   <location filename="../../algorithms/learning/neuralnet_fit.py" />
   <source>The training diverged. Use a lower learning rate.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>训练发散。请使用更低的学习率。</translation>
  </message>
  <message>
   <location filename="../../algorithms/learning/samples.py" />
   <source>'{target}' has {count:,} different values, and the limit is {limit} classes. Choose a field of classes, or use the neural network for regression.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{target}”有 {count:,} 个不同的值，而上限为 {limit} 个类别。请选择类别字段，或用神经网络做回归。</translation>
  </message>
  <message>
   <location filename="../../algorithms/learning/samples.py" />
   <source>x must be (samples, inputs) with no infinity, and y one finite value a sample.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>x 的形状须为（样本，输入）且不含无穷大，y 对每个样本须有一个有限值。</translation>
  </message>
  <message>
   <location filename="../../algorithms/learning/samples.py" />
   <source>There must be between 1 and {limit:,} inputs.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>输入须有 1 至 {limit:,} 个。</translation>
  </message>
  <message>
   <location filename="../../algorithms/learning/samples.py" />
   <source>'{target}' needs at least two different values, or there is nothing to learn.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{target}”至少需要两个不同的值，否则无从学习。</translation>
  </message>
  <message>
   <location filename="../../algorithms/learning/samples.py" />
   <source>x must be (rows, inputs), with the model's {count} inputs.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>x 的形状须为（行，输入），含模型的 {count} 个输入。</translation>
  </message>
  <message>
   <location filename="../../algorithms/learning/samples.py" />
   <source>a list has the wrong length or an impossible value</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>某个列表的长度不对或含有不可能的值</translation>
  </message>
  <message>
   <location filename="../../algorithms/learning/samples.py" />
   <source>'{name}' has {count:,} categories, and the limit is {limit:,}. Leave it out, or use it as a number.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”有 {count:,} 个类别，上限为 {limit:,}。请将其去掉，或按数值使用。</translation>
  </message>
  <message>
   <location filename="../../algorithms/learning/samples.py" />
   <source>The values of '{name}' must be positions in its list of categories.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”的值必须是其类别列表中的位置。</translation>
  </message>
  <message>
   <location filename="../../algorithms/learning/samples.py" />
   <source>'{name}' has values beyond 1e30. If they stand for no data, declare them.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”含有超过 1e30 的值。如果它们表示无数据，请加以声明。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/design.py" />
   <source>'{name}' is given as categorical but has {count:,} different values; the limit is {limit:,}. Give it as a continuous predictor, or merge its classes.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”被指定为分类变量，却有 {count:,} 个不同的值；上限为 {limit:,}。请将其作为连续预测变量，或合并类别。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/fitting.py" />
   <source>Left out, being the same everywhere: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>因处处相同而排除：{names}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/fitting.py" />
   <source>With only {count} presence(s), the model is a rough first guess.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>只有 {count} 个出现点，模型仅是粗略的初步估计。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/fitting.py" />
   <source>No predictor sets the presences apart from the background, so the map is flat.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有预测变量能区分出现点与背景，因此地图是均一的。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/fitting.py" />
   <source>The fit stopped short of its optimum. Raise the regularization multiplier.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>拟合未达到最优即停止。请增大正则化乘数。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/folds.py" />
   <source>The presences fall into {count} fold(s), and validation needs from 2 to {most}. Use more presences, smaller blocks or another way to split them.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>出现点分为 {count} 折，而验证需要 2 至 {most} 折。请使用更多出现点、更小的分块或其他划分方式。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/joint/api.py" />
   <source>No species could be fitted. '{name}': {why}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有物种能够拟合。“{name}”：{why}</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/joint/api.py" />
   <source>The records had no coordinates that differ, so predict without coordinates.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>记录没有互不相同的坐标，因此预测时请不要给出坐标。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/joint/api.py" />
   <source>Cross-validation needs at least two folds.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>交叉验证至少需要两折。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/joint/api.py" />
   <source>'{name}' needs a value for each of the {rows:,} records.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”须为 {rows:,} 条记录各给出一个值。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/joint/api.py" />
   <source>'coordinates' must be the pair (x, y).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“coordinates”必须是 (x, y) 对。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/joint/fitting.py" />
   <source>A joint model needs the records of at least two species. Fit one species separately.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>联合模型至少需要两个物种的记录。单个物种请单独拟合。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/joint/fitting.py" />
   <source>{sites:,} sites times {species:,} species is over the limit of {limit:,} for a joint model. Thin the records, or fit each group of species in a run of its own.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{sites:,} 个地点乘以 {species:,} 个物种，超过联合模型 {limit:,} 的上限。请抽稀记录，或对每组物种分别运行。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/joint/fitting.py" />
   <source>It has {count} usable record(s), and {least} are needed.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>它有 {count} 条可用记录，而至少需要 {least} 条。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/joint/fitting.py" />
   <source>Its group was recorded at only one site.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>它所在的组只在一个地点有记录。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/joint/fitting.py" />
   <source>It holds most of its group's sites, which leaves little to compare it with.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>它占了所在组的大部分地点，可供比较的地点很少。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/lambdas.py" />
   <source>'{file}' is not text in UTF-8. Save it so in a text editor.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{file}”不是 UTF-8 文本。请用文本编辑器将其另存为 UTF-8。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/lambdas.py" />
   <source>'{file}' is not a whole .lambdas file ({cause}). Copy it again.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{file}”不是完整的 .lambdas 文件（{cause}）。请重新复制。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/lambdas.py" />
   <source>A joint model has a neural network, which a .lambdas file cannot hold.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>联合模型含有神经网络，.lambdas 文件无法保存。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/lambdas.py" />
   <source>line {number} is not 'feature, weight, low, high'</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>第 {number} 行不是“feature, weight, low, high”</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/lambdas.py" />
   <source>it has no line for {name}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>其中没有 {name} 所在的行</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/model.py" />
   <source>The model needs a column for each of: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型需要以下各项各占一列：{names}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/model.py" />
   <source>A .lambdas file cannot give the cumulative output alone. Give the training data as reference.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>仅凭 .lambdas 文件无法给出累积输出。请提供训练数据作为参考。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/model.py" />
   <source>a table is empty or does not rise</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>某个表为空或不递增</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/model.py" />
   <source>a replicate has other variables</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>某次重复的变量不同</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/novelty.py" />
   <source>A .lambdas file cannot give the limiting factor alone. Give the training data as reference.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>仅凭 .lambdas 文件无法给出限制因子。请提供训练数据作为参考。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/samples.py" />
   <source>The regularization multiplier must be from 0.001 to a million; 1 is usual.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>正则化乘数须在 0.001 至一百万之间，通常为 1。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/samples.py" />
   <source>'{text}' is not a set of feature classes. Write automatic, or letters such as LQH: L linear, Q quadratic, H hinge, P product, T threshold.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{text}”不是一组特征类型。请写 automatic，或 LQH 这样的字母：L 线性，Q 二次，H 铰链，P 乘积，T 阈值。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/samples.py" />
   <source>A model needs from 1 to {most} predictors with different names.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型需要 1 至 {most} 个名称各异的预测变量。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/samples.py" />
   <source>A model needs at least one presence and two background points with data.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型至少需要一个有数据的出现点和两个有数据的背景点。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/samples.py" />
   <source>Presences and background need a finite value for every predictor.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>出现点和背景的每个预测变量都须有有限值。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/samples.py" />
   <source>The bias must be above zero at every presence and background point.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>偏差在每个出现点和背景点上都必须大于零。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/tuning.py" />
   <source>Give some feature sets and multipliers, for at most {most:,} fits in all.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请给出若干特征集合和乘数，总拟合次数至多 {most:,}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/maxent/tuning.py" />
   <source>No setting has a defined {criterion}. AICc needs two more presences than the model has parameters, and the Boyce index several test presences in a fold. Choose by AUC, or try larger multipliers.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有一种设置的 {criterion} 有定义。AICc 要求出现点比模型参数多两个，Boyce 指数要求一折中有多个测试出现点。请按 AUC 选择，或尝试更大的乘数。</translation>
  </message>
  <message>
   <location filename="../../algorithms/messages.py" />
   <source>{count} row(s) (first: {row}): {problem}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count} 行（首个：{row}）：{problem}</translation>
  </message>
  <message>
   <location filename="../../algorithms/messages.py" />
   <source>'{text}' is not one of: {known}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{text}”不属于：{known}。</translation>
  </message>
  <message>
   <location filename="../../algorithms/parsing/coordinates.py" />
   <source>'{text}' is not a longitude. Write it as 13.65 or 13°39'00"E.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{text}”不是经度。请写成 13.65 或 13°39'00"E。</translation>
  </message>
  <message>
   <location filename="../../algorithms/parsing/coordinates.py" />
   <source>'{text}' is not a latitude. Write it as 47.45 or 47°27'00"N.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{text}”不是纬度。请写成 47.45 或 47°27'00"N。</translation>
  </message>
  <message>
   <location filename="../../algorithms/parsing/dates.py" />
   <source>'{text}' is no time of day. Write it as 13 or 13:30.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{text}”不是时刻。请写成 13 或 13:30。</translation>
  </message>
  <message>
   <location filename="../../algorithms/parsing/dates.py" />
   <source>'{text}' has the month first, and other dates the day. Write them all one way.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{text}”月在前，而其他日期日在前。请统一写法。</translation>
  </message>
  <message>
   <location filename="../../algorithms/parsing/dates.py" />
   <source>'{text}' is a time of day with no date. Choose the date as the time, and this field in HOUR.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{text}”是不带日期的时刻。请选择日期作为时间，并在 HOUR 中选择此字段。</translation>
  </message>
  <message>
   <location filename="../../algorithms/parsing/dates.py" />
   <source>'{text}' is not a date. Write it as 2004-03-01, or state TIME_FORMAT.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{text}”不是日期。请写成 2004-03-01，或指定 TIME_FORMAT。</translation>
  </message>
  <message>
   <location filename="../../algorithms/parsing/dates.py" />
   <source>'{text}' is ambiguous: the day or the month may come first. Write dates as 2004-03-01, or state TIME_FORMAT, such as %d/%m/%Y or %m/%d/%Y.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{text}”有歧义：可能日在前，也可能月在前。请把日期写成 2004-03-01，或指定 TIME_FORMAT，如 %d/%m/%Y 或 %m/%d/%Y。</translation>
  </message>
  <message>
   <location filename="../../algorithms/parsing/dates.py" />
   <source>'{text}' is ambiguous, since its year has two digits. Write all four, or state TIME_FORMAT, such as %y/%m/%d or %m/%d/%y. A year that would lie in the future is then of the last century.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{text}”的年份只有两位，有歧义。请写全四位，或指定 TIME_FORMAT，如 %y/%m/%d 或 %m/%d/%y。此时会落在未来的年份按上个世纪处理。</translation>
  </message>
  <message>
   <location filename="../../algorithms/parsing/dates.py" />
   <source>'{text}' does not have the time format '{format}'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{text}”不符合时间格式“{format}”。</translation>
  </message>
  <message>
   <location filename="../../algorithms/parsing/dates.py" />
   <source>'{text}' is not a list of times.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{text}”不是时间列表。</translation>
  </message>
  <message>
   <location filename="../../algorithms/parsing/dates.py" />
   <source>A series of times runs forwards with a positive step, as in 2005-01-01..2005-12-01 step 1 month, or 0..100 step 10 where time is a number.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间序列须以正的步长向前推进，如 2005-01-01..2005-12-01 step 1 month；时间为数字时如 0..100 step 10。</translation>
  </message>
  <message>
   <location filename="../../algorithms/parsing/dates.py" />
   <source>That is over the limit of {limit:,} times. Use a longer step.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>超过 {limit:,} 个时间的上限。请使用更长的步长。</translation>
  </message>
  <message>
   <location filename="../../algorithms/parsing/numerals.py" />
   <source>'{text}' is not a number. Correct it. A non-detect is written as &lt;0.5.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{text}”不是数字。请更正。未检出值应写成 &lt;0.5。</translation>
  </message>
  <message>
   <location filename="../../algorithms/parsing/numerals.py" />
   <source>'{text}' is ambiguous: it can mean {one:g} or {other:g}. Write the numbers with one decimal mark (best a point) and no thousands separator.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{text}”有歧义：可能是 {one:g}，也可能是 {other:g}。请只用一种小数点（最好是句点），且不用千位分隔符。</translation>
  </message>
  <message>
   <location filename="../../algorithms/parsing/numerals.py" />
   <source>'{text}' in the list '{list}' is not a number.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>列表“{list}”中的“{text}”不是数字。</translation>
  </message>
  <message>
   <location filename="../../processing/algorithm.py" />
   <source>Space/time estimation (BME)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时空估计（BME）</translation>
  </message>
  <message>
   <location filename="../../processing/algorithm.py" />
   <source>Suitability (Maxent)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>适宜性（Maxent）</translation>
  </message>
  <message>
   <location filename="../../processing/algorithm.py" />
   <source>Dependence (copula entropy)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>依赖关系（Copula 熵）</translation>
  </message>
  <message>
   <location filename="../../processing/algorithm.py" />
   <source>Learning and Bayes</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>学习与贝叶斯</translation>
  </message>
  <message>
   <location filename="../../processing/algorithm.py" />
   <source>Cancelled. Nothing was written.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已取消，未写入任何内容。</translation>
  </message>
  <message>
   <location filename="../../processing/algorithm.py" />
   <source>A file could not be read or written: {cause}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无法读取或写入文件：{cause}</translation>
  </message>
  <message>
   <location filename="../../processing/algorithm.py" />
   <source>A Python package is there but does not load: {cause}. Update or remove it, then restart QGIS. Plugins &gt; Entropia &gt; Python packages shows the versions and their folders.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>某个 Python 包已安装但无法加载：{cause}。请更新或移除该包，然后重启 QGIS。“插件 &gt; Entropia &gt; Python 包”中列有各包的版本和文件夹。</translation>
  </message>
  <message>
   <location filename="../../processing/algorithm.py" />
   <source>There is not enough memory for this run. Use less data.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>内存不足，无法完成本次运行。请减少数据量。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>BME classes</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>BME 类别制图</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>Maps classes, such as soil types, rock or land use, from points, with the probability of each class.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>根据点数据对土壤类型、岩性或土地利用等类别制图，并给出各类别的概率。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>Choose a layer and its field of classes, and run. Add covariates, such as elevation or geology, if you have them. The report shows how well held-out rows are predicted.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>选择图层及其类别字段后即可运行。如有高程或地质等协变量，可一并加入。报告显示对留出行的预测效果。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>A row may be uncertain. Write clay|silt for one of several classes, or leave the class blank and give probabilities in a field for each class.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>行可以是不确定的。若为几个类别之一，可写成 clay|silt；也可将类别留空，并在每个类别各自的字段中给出概率。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>Observations</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>观测数据</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>Points at which the class was seen.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>观测到类别的点。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>Class</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>类别</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>A name or a code. Write clay|silt where it is one of several.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>名称或代码。若为几个类别之一，请写成 clay|silt。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>Probabilities of the classes</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各类别的概率</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>For rows with no class: fields named after the classes, such as clay or p_clay, from 0 to 1 or in percent. The classes that a row leaves blank share what is left.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于没有类别的行：以类别命名的字段，如 clay 或 p_clay，取值为 0 至 1 或百分数。一行中留空的类别分摊剩余的概率。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>Targets</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>目标点</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>The points to estimate at. Blank for the observations themselves.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>要估计的点。留空则为观测点本身。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>Model</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>A model from an earlier run of BME classes. Blank to fit one.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>先前运行“BME 类别制图”得到的模型。留空则重新拟合。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>Side of the validation blocks (m)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>验证分块的边长（米）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>Whole squares are held out, to show the accuracy on new ground. Blank to leave one row out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留出整个方块，以显示在新区域的精度。留空则每次留出一行。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>Likeliest class</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最可能的类别</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>By its own code if it has one, otherwise numbered from 1.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>类别自带代码时用其代码，否则从 1 起编号。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>Class probabilities</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>类别概率</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>A band for each class. They add up to 1.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个类别一个波段，总和为 1。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>Entropy</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>熵</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>How uncertain the class is, in bits: 0 if certain, 1 between two classes, 2 among four.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>类别的不确定程度，以比特计：确定时为 0，在两类间难分时为 1，在四类间难分时为 2。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>Classes at the targets</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>目标点的类别</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>The targets with predicted, reliability (its probability), entropy, and p_&lt;class&gt; for each class.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>目标点，带有 predicted、reliability（其概率）、entropy 以及各类别的 p_&lt;class&gt;。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>Brier score</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Brier 得分</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>Log loss</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对数损失</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>Accuracy</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>精度</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>Cohen's kappa</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Cohen's kappa 系数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>TARGETS is given, so choose where to write them in OUTPUT_POINTS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已给出 TARGETS，请在 OUTPUT_POINTS 中选择其写入位置。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>Of {count:,} held-out rows, {accuracy:.1%} are right, against {baseline:.1%} for always naming the commonest class. The Brier score is {brier:.3f}, against {shares:.3f} for the overall shares.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个留出行中有 {accuracy:.1%} 正确，而总是猜最常见类别的正确率为 {baseline:.1%}。Brier 得分为 {brier:.3f}，而按总体比例预测为 {shares:.3f}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmeclasses.py" />
   <source>Held-out rows are predicted hardly better than by the overall shares of the classes, so the map's pattern may be chance. The samples are too few or too far apart.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对留出行的预测几乎不比按各类别总体比例预测更好，因此地图的格局可能出于偶然。样本太少或相距太远。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmegrid.py" />
   <source>BME map</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>BME 制图</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmegrid.py" />
   <source>Maps a measured quantity and its uncertainty from points, in space or in space and time.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>根据点数据，在空间或时空中绘制观测量及其不确定性。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmegrid.py" />
   <source>Choose a layer and a field, and run. The transform and covariance are fitted, and the report shows them.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>选择图层和字段后即可运行。变换和协方差会自动拟合，并在报告中显示。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmegrid.py" />
   <source>Rows may be exact or uncertain. A value alone is exact; with a standard deviation it is Gaussian; two bounds are an interval; one bound, or text such as &lt;0.5, is a limit. With exact rows only, BME is kriging.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各行可以是精确的，也可以是不确定的。只有数值时为精确值；带标准差时为高斯分布；有上下界时为区间；只有一个界或形如 &lt;0.5 的文本时为限值。若全部为精确值，BME 即为克里金。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmegrid.py" />
   <source>All results are in the data's own units. Each time is a band, which the Temporal Controller plays.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有结果均采用数据本身的单位。每个时间对应一个波段，可用时态控制器播放。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmegrid.py" />
   <source>With boreholes or profiles, each depth is a band, which the elevation controller steps through.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对钻孔或剖面数据，每个深度对应一个波段，可用高程控制器逐层查看。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmegrid.py" />
   <source>A band for each. Blank for up to twelve of the data's times.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个时间一个波段。留空则取数据中至多十二个时间。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmegrid.py" />
   <source>A band for each. Blank for about ten through the data.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个深度一个波段。留空则在数据范围内取约十个。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmegrid.py" />
   <source>Line of the section</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>断面线</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmegrid.py" />
   <source>With depths, the report shows a vertical section under it. Blank for a line along the holes.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有深度时，报告显示该线下方的垂直断面。留空则取沿各钻孔的一条线。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmegrid.py" />
   <source>Contour of the threshold</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>阈值等值线</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmegrid.py" />
   <source>The line on which the truth is as likely above the threshold as below. It needs a threshold.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>真值高于和低于阈值的可能性相等的线。需要给出阈值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmegrid.py" />
   <source>Probability above {threshold:g}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>高于 {threshold:g} 的概率</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmegrid.py" />
   <source>Contour at {threshold:g}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{threshold:g} 等值线</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmegrid.py" />
   <source>The whole map is on one side of the threshold, so there is no contour.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>整幅地图都在阈值的同一侧，因此没有等值线。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmepoints.py" />
   <source>BME at points</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>点位 BME 估计</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmepoints.py" />
   <source>Estimates a measured quantity and its uncertainty at chosen places and times, such as addresses or stations.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在选定的位置和时间（如住址或站点）估计观测量及其不确定性。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmepoints.py" />
   <source>Every target is kept, in order, and gains the fields bme_mean, bme_sd, bme_lower, bme_median, bme_upper, bme_mode and bme_exceed, all in the data's own units.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有目标均按原顺序保留，并增加字段 bme_mean、bme_sd、bme_lower、bme_median、bme_upper、bme_mode 和 bme_exceed，均采用数据本身的单位。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmepoints.py" />
   <source>With a list of times, each target becomes a series: a row for each time, named in bme_time, and a chart in the report.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>给出时间列表时，每个目标成为一个序列：每个时间一行（记于 bme_time），报告中附有图表。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmepoints.py" />
   <source>The points to estimate at, or polygons for their means. Blank for the observed places themselves.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>要估计的点，或要求均值的多边形。留空则为观测位置本身。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmepoints.py" />
   <source>Time of each target</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各目标的时间</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmepoints.py" />
   <source>Dates or numbers, like the observations' time.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>日期或数字，与观测的时间类型一致。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmepoints.py" />
   <source>Each target is estimated at all of these.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个目标都在所有这些时间上估计。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmepoints.py" />
   <source>Depth of each target (m)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各目标的深度（米）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmepoints.py" />
   <source>Blank for the field that is named like the observations' depth.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留空则使用与观测的深度字段同名的字段。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmepoints.py" />
   <source>Each target gets a row for each, named in bme_depth.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个目标在每个深度各有一行，深度记在 bme_depth 中。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmepoints.py" />
   <source>Estimates</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>估计结果</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmepoints.py" />
   <source>The targets with their estimates.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>带有估计值的目标点。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmepoints.py" />
   <source>Posterior densities</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>后验密度</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmepoints.py" />
   <source>61 rows for each estimate: the target's feature id, a probability level, the value (quantile) at that level, and the density there.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个估计 61 行：目标的要素 ID、概率水平、该水平上的值（分位数）及该处的密度。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmerivers.py" />
   <source>BME along rivers</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>沿河 BME 估计</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmerivers.py" />
   <source>Estimates a measured quantity and its uncertainty along a river network, using distance along the water.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>使用沿水道的距离，沿河网估计观测量及其不确定性。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmerivers.py" />
   <source>The reaches are cut into short stretches, and each gains the fields bme_mean, bme_sd, bme_lower, bme_median, bme_upper, bme_mode and bme_exceed. With a threshold, the length of river above it is summed.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>河段被切分为短段，每段增加字段 bme_mean、bme_sd、bme_lower、bme_median、bme_upper、bme_mode 和 bme_exceed。给出阈值时，会汇总超过阈值的河长。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmerivers.py" />
   <source>The lines may have gaps, loops and separate parts. Where they show the direction of flow, a tributary can count below its confluence and not above.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>线可以有缺口、环路和互不相连的部分。若线能表明流向，支流可以只影响汇流点的下游，而不影响其上游。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmerivers.py" />
   <source>Each stretch is estimated at all of these. Blank for up to twelve of the data's times.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个短段都在所有这些时间上估计。留空则取数据中至多十二个时间。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmerivers.py" />
   <source>River name</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>河流名称</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmerivers.py" />
   <source>A field of the network. It is copied to the stretches, and lengths are also summed by it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>河网的一个字段。它会复制到各短段，长度也按它汇总。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmerivers.py" />
   <source>Estimates along the rivers</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>沿河估计结果</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmerivers.py" />
   <source>A line for each stretch and time.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个短段和时间对应一条线。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmerivers.py" />
   <source>Length above the threshold</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>超过阈值的长度</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmerivers.py" />
   <source>For each time and river, the kilometres expected above the threshold, and those above or below it with the chosen confidence.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对每个时间和每条河流，给出预期超过阈值的千米数，以及在所选置信度下高于或低于阈值的千米数。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmerivers.py" />
   <source>The length above a threshold needs a THRESHOLD.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>计算超过阈值的长度需要 THRESHOLD。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmerivers.py" />
   <source>Choose the river lines in NETWORK.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请在 NETWORK 中选择河流线。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmerivers.py" />
   <source>Expected above the threshold: {expected:,.1f} of {length:,.1f} km.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>预期超过阈值：{length:,.1f} 千米中的 {expected:,.1f} 千米。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmerivers.py" />
   <source>That is the mean over the times.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这是各时间的平均值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>BME in zones</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>分区 BME 估计</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>Estimates the mean over each polygon and period, by area or by population, with its uncertainty.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按面积或人口加权，估计各多边形和时段的均值及其不确定性。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>Zonal statistics of a map of standard deviations cannot give that uncertainty, since errors partly cancel. Here many realisations of the field are each averaged over the zones.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对标准差地图做分区统计得不到这种不确定性，因为误差会部分抵消。这里把场的许多实现分别在各分区上求平均。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>Every zone is kept, once for each period, and gains bme_mean, bme_sd, bme_lower, bme_median and bme_upper. bme_weight is its area in km², or its population. With a threshold, bme_exceed is the probability that the mean is above it, and bme_share the part of the zone and period that is.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个分区都会保留（每个时段一次），并增加 bme_mean、bme_sd、bme_lower、bme_median 和 bme_upper。bme_weight 是其面积（km²）或人口。给出阈值时，bme_exceed 是均值超过阈值的概率，bme_share 是该分区和时段中超过阈值的部分。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>How much is above the threshold? ha_expect is that area in hectares, and ha_lower and ha_upper its interval; share_low and share_high are the interval of bme_share. With a population raster, pop_expect, pop_lower and pop_upper count the people instead.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有多少超过阈值？ha_expect 为该面积（公顷），ha_lower 和 ha_upper 为其区间；share_low 和 share_high 为 bme_share 的区间。给出人口栅格时，改由 pop_expect、pop_lower 和 pop_upper 统计人数。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>With depths, the mean is over the layer from bme_top to bme_bottom, and m3_expect, m3_lower and m3_upper are the volume above the threshold in cubic metres.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有深度时，均值针对 bme_top 至 bme_bottom 的层计算，m3_expect、m3_lower 和 m3_upper 为超过阈值的体积（立方米）。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>With a river network, the mean is along the rivers in each zone, by length, and bme_weight is their length in km. km_expect, km_lower and km_upper are the length above the threshold and its interval.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>使用河网时，均值沿各分区内的河流按长度计算，bme_weight 为河流长度（km）。km_expect、km_lower 和 km_upper 为超过阈值的长度及其区间。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>Zones</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>分区</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>Polygons, such as districts or fields. They may overlap.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>多边形，如行政区或田块。可以重叠。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>Name of each zone</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各分区的名称</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>For the report.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于报告。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>Population raster</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>人口栅格</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>People, or anything else that is counted, in each cell. Blank to weigh by area.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个像元中的人数或其他计数。留空则按面积加权。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>Period</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时段</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>The times are averaged within each: 1 month, 1 year, 7 days, a number for numeric times, or 'all'. Blank for a row at each of the typed times, or else for one mean over the span of the data.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在每个时段内对各时间求平均：1 month、1 year、7 days，数字时间填数字，或填“all”。留空则每个输入的时间一行；未输入时间时，对数据的整个时段求一个均值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>The moments that are averaged. Blank for even steps through the data's span.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>参与平均的时刻。留空则在数据的时段内等间隔选取。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>Depth range</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>深度范围</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>Metres below the surface, such as 0..2. More limits, such as 0, 0.3, 2 or 0..2 step 0.5, give a row for each layer. Blank for the span of the samples.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>地表以下的米数，如 0..2。给出更多界限（如 0, 0.3, 2 或 0..2 step 0.5）则每层一行。留空则取样本的深度范围。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>Nodes in each zone</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个分区的节点数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>The points that stand for a zone. Blank for 96 or more, by its size and its stations.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>代表分区的点。留空则根据其大小和站点取 96 个或更多。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>Zone means</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>分区均值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>The zones with their means.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各分区及其均值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>Along a NETWORK, means are weighted by length. Leave WEIGHTS or NETWORK blank.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>沿 NETWORK 计算时，均值按长度加权。请将 WEIGHTS 或 NETWORK 留空。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>Layer '{layer}' has no geometry, so it says nothing of zones.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”没有几何图形，无法提供分区信息。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>The zones '{layer}' hold no polygon.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>分区“{layer}”中没有多边形。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>The population raster has {count} bands. Give it one.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>人口栅格有 {count} 个波段。请只给出一个。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>The means of {count:,} zone(s) are kriged as blocks, with no sampling error.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个分区的均值由块克里金求得，没有抽样误差。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>Feature {id}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>要素 {id}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>{count:,} zone(s) have no river or covariate (first id: {id}). They are kept, with blank means.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个分区没有河流或协变量（首个 id：{id}）。它们被保留，均值为空。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/bmezones.py" />
   <source>{count:,} zone(s) have no area, population or covariate (first id: {id}). They are kept, with blank means.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个分区没有面积、人口或协变量（首个 ID：{id}）。这些分区予以保留，均值留空。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/maps.py" />
   <source>No cell could be estimated. Check that the mask, the extent and the covariates overlap, and that the cells are smaller than the mask.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有可估计的像元。请检查掩膜、范围和协变量是否重叠，以及像元是否小于掩膜。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/observations.py" />
   <source>Choose the field of classes in CLASS, or give PROBABILITY_FIELDS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请在 CLASS 中选择类别字段，或给出 PROBABILITY_FIELDS。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/observations.py" />
   <source>Layer '{layer}' has no geometry. Run Create Points Layer from Table first.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”没有几何图形。请先运行“从表格创建点图层”。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/observations.py" />
   <source>no class</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有类别</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/observations.py" />
   <source>no geometry</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有几何图形</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/observations.py" />
   <source>the coordinates 0, 0, far from all others</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>坐标为 0, 0 且远离其他所有点</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/observations.py" />
   <source>Skipped {count:,} row(s) with {reason}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已跳过 {count:,} 个{reason}的行。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/observations.py" />
   <source>class</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>类别</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/observations.py" />
   <source>Layer '{layer}' has no usable row in '{field}'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”的“{field}”中没有可用的行。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/observations.py" />
   <source>Read {count:,} observations from '{layer}': {exact:,} exact and {soft:,} uncertain. The classes are {classes}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>从“{layer}”读取了 {count:,} 个观测：{exact:,} 个确定，{soft:,} 个不确定。类别为 {classes}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/observations.py" />
   <source>{count:,} row(s) have both a class and probabilities. Their class is used.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 行同时有类别和概率，采用其类别。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/observations.py" />
   <source>{count:,} row(s) were merged with others at the same place. Where their classes disagree, the place counts as one of those classes.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 行已与同一位置的其他行合并。类别不一致时，该位置视为这些类别之一。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/report.py" />
   <source>Classes of {quantity}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{quantity} 的类别</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/report.py" />
   <source>Of {count} classes, '{name}' is expected to cover most: {share:.0%} of the map.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在 {count} 个类别中，预计“{name}”覆盖最广：占地图的 {share:.0%}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/report.py" />
   <source>The map</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>地图</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/report.py" />
   <source>The likeliest class, and how uncertain it is. An entropy of 0 is a certain class, 1 is like a choice between two classes, and 2 like one among four. Dots are the observations.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最可能的类别及其不确定程度。熵为 0 表示类别确定，1 相当于二选一，2 相当于四选一。圆点为观测。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/report.py" />
   <source>Likeliest in, % of the cells</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>为最可能类别的像元（%）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/report.py" />
   <source>Expected in, % of the cells</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>期望像元比例（%）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/report.py" />
   <source>A rare class is seldom the likeliest. For the area of a class, use the expected share, which is its mean probability.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>稀有类别很少成为最可能的类别。计算类别的面积时请用期望比例，即其平均概率。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/report.py" />
   <source>Held-out accuracy</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留出精度</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/report.py" />
   <source>Squares of {side:g} m were dealt into folds, and each fold was predicted from the others.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>将边长 {side:g} 米的方块分配到各折，每一折由其余各折预测。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/report.py" />
   <source>Each exact row was predicted from all the others. If rows lie in clusters, the accuracy on new ground will be lower: to measure that, type the side of the validation blocks.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个确定的行都由其余所有行预测。如果记录成簇分布，在新区域的精度会更低：可输入验证分块的边长来衡量。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/report.py" />
   <source>The covariances were fitted once, to all rows.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协方差只用全部行拟合了一次。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/report.py" />
   <source>The model</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/report.py" />
   <source>Exact rows</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>确定的行</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/report.py" />
   <source>Uncertain rows</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>不确定的行</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/report.py" />
   <source>Range (m)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变程（米）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/report.py" />
   <source>Nugget, %</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>块金（%）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/report.py" />
   <source>Each class has a hidden field that is above zero where the class occurs. Its range says how far an observation reaches. Its nugget is the part that changes from one point to the next.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个类别有一个隐含场，在该类别出现之处大于零。其变程表示观测的影响能达多远，其块金是逐点变化的部分。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/report.py" />
   <source>The fields also follow the covariates {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这些场还随协变量 {names} 变化。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/classes/report.py" />
   <source>Entropy (bits)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>熵（比特）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/areas.py" />
   <source>The value of each of the {count:,} polygon(s) of '{layer}' is the mean over it. {nodes:,} nodes stand for them.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”的 {count:,} 个多边形的值均为其范围内的均值。它们由 {nodes:,} 个节点代表。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/areas.py" />
   <source>The values are Poisson counts. Results and thresholds are rates, for each unit of '{field}'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这些值是泊松计数。结果和阈值均为率，按每单位“{field}”计。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/areas.py" />
   <source>POINTS adds a layer of points to polygons in INPUT. Merge two layers of one kind instead.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>POINTS 用于给 INPUT 中的多边形补充一个点图层。同类的两个图层请改为合并。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/areas.py" />
   <source>The TIME field holds dates in one of INPUT and POINTS, and numbers in the other.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>TIME 字段在 INPUT 和 POINTS 的一个中是日期，在另一个中是数字。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/bmegui_files.py" />
   <source>File '{file}', {count} row(s) (first: row {row}): {problem}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>文件“{file}”，{count} 行（首个为第 {row} 行）：{problem}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/bmegui_files.py" />
   <source>'{file}' is no BMEGUI data file. It must be CSV with a header row and at least x, y and a value, or GeoEAS: a title, the number of columns, a line for each name, then the rows. A river file goes in RIVER.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{file}”不是 BMEGUI 数据文件。它必须是带表头且至少含 x、y 和数值的 CSV，或 GeoEAS 格式：标题、列数、每个列名一行，然后是数据行。河流文件请填入 RIVER。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/bmegui_files.py" />
   <source>Line {line} of '{file}' has {found} cells, and the heading names {count} columns. In GeoEAS every cell needs a number; an unused one may be 0.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{file}”的第 {line} 行有 {found} 个单元格，而表头列出 {count} 列。GeoEAS 的每个单元格都必须是数字，不用的可填 0。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/bmegui_files.py" />
   <source>a river file has two cells in each row, x and y. A data file goes in INPUT.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>河流文件每行应有 x 和 y 两个单元格。数据文件请填入 INPUT。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/bmegui_files.py" />
   <source>one coordinate is missing.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>缺少一个坐标。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/bmegui_files.py" />
   <source>'{file}' has no row NaN,NaN, which must end each reach.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{file}”中没有 NaN,NaN 行，而每个河段必须以该行结束。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/bmegui_files.py" />
   <source>'{file}' has no reach of two or more vertices.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{file}”中没有含两个或更多顶点的河段。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/bmegui_files.py" />
   <source>The file has no column '{name}'. It has: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>文件中没有列“{name}”。现有的列：{names}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/bmegui_files.py" />
   <source>It is not clear which column is {parameter}. Name it in {parameter}, from: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无法确定哪一列是 {parameter}。请在 {parameter} 中指定，可选：{names}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/bmegui_files.py" />
   <source>The columns after '{name}' are taken as Val1, Val2, ... in order.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”之后的各列依次作为 Val1、Val2……</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/bmegui_files.py" />
   <source>No column was taken as the time. If one of {names} is, name it in TIME.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有任何列被当作时间。如果 {names} 中有一列是时间，请在 TIME 中指定。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/bmegui_files.py" />
   <source>Columns: {roles}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各列：{roles}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/bmegui_files.py" />
   <source>only a row of type 0 may hold a limit such as &lt;0.5.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>只有类型为 0 的行才能包含 &lt;0.5 这样的限值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/bmegui_files.py" />
   <source>a row of type {type} needs Val1 to Val{count}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>类型为 {type} 的行需要 Val1 至 Val{count}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/bmegui_files.py" />
   <source>a triangle's mode lies outside its bounds. BMEGUI's order is lower, upper, mode.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>三角分布的众数位于上下界之外。BMEGUI 的顺序是下界、上界、众数。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/bmegui_files.py" />
   <source>DAY_ZERO must be a date, and '{name}' a count of days from it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>DAY_ZERO 必须是日期，“{name}”必须是自该日起的天数。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/bmegui_files.py" />
   <source>'{file}' is over the limit of {limit} MB.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{file}”超过 {limit} MB 的上限。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/bmegui_files.py" />
   <source>'{file}' has no rows of numbers.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{file}”中没有数字行。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/covariate_rasters.py" />
   <source>Raster '{layer}' is one covariate at {count:,} times.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>栅格“{layer}”是一个协变量在 {count:,} 个时间上的值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/covariate_rasters.py" />
   <source>Each of the {count:,} bands of '{layer}' is taken as a covariate that never changes. If they are times, list them in BAND_TIMES.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”的 {count:,} 个波段各被视为不随时间变化的协变量。如果它们代表时间，请在 BAND_TIMES 中列出。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/covariate_rasters.py" />
   <source>Two rasters have the same name. Rename one of the layers.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有两个栅格同名。请重命名其中一个图层。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/covariate_rasters.py" />
   <source>BAND_TIMES needs a TIME field.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>BAND_TIMES 需要 TIME 字段。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/covariate_rasters.py" />
   <source>BAND_TIMES lists {times:,} times, and raster '{layer}' has {bands:,} bands.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>BAND_TIMES 列出 {times:,} 个时间，而栅格“{layer}”有 {bands:,} 个波段。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/covariate_rasters.py" />
   <source>A polygon has no one class in the categorical raster '{name}'. Use a raster of 0 and 1 for each class.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>多边形在分类栅格“{name}”中没有单一的类别。请为每个类别使用一个取 0 和 1 的栅格。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/covariates.py" />
   <source>The model's trend uses no covariate, so {parameters} has no effect.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型的趋势不使用协变量，因此 {parameters} 不起作用。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/covariates.py" />
   <source>The trend needs the covariate '{name}', and neither a raster in COVARIATES nor a field of '{layer}' has that name.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>趋势需要协变量“{name}”，但 COVARIATES 中的栅格和“{layer}”的字段都没有这个名称。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/covariates.py" />
   <source>Cells that lack a covariate are left blank.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>缺少协变量的像元留空。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/covariates.py" />
   <source>To map the trend, the covariate '{name}' is needed everywhere. Add a raster of that name to COVARIATES; the rasters given are: {given}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>绘制趋势需要各处的协变量“{name}”。请向 COVARIATES 添加同名栅格；已给出的栅格：{given}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/covariates.py" />
   <source>A field's classes are words, which a raster's numbers cannot match. Use the raster alone, or give the field the same numbers.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>字段中的类别是文字，无法与栅格中的数字匹配。请只用栅格，或让字段使用相同的数字。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/covariates.py" />
   <source>The covariate '{name}' has no band for {time}. Choose TIMES that its bands cover.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协变量“{name}”没有 {time} 的波段。请选择其波段能覆盖的 TIMES。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/covariates.py" />
   <source>{problem} A field of classes goes in CATEGORICAL_FIELDS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{problem} 类别字段请填入 CATEGORICAL_FIELDS。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/covariates.py" />
   <source>'{name}' is read from raster '{band}'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”读取自栅格“{band}”。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/covariates.py" />
   <source>{count:,} target(s) lack a covariate. They are kept, with blank estimates.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个目标缺少协变量。这些目标予以保留，估计值留空。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/covariates.py" />
   <source>No observation has every covariate; '{name}' is missing most often. Check its extent, CRS and times.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有观测具备全部协变量；缺失最多的是“{name}”。请检查其范围、坐标参照系和时间。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/covariates.py" />
   <source>{count:,} observation(s) lack a covariate, most often '{name}', and are left out (first id: {id}, in '{layer}').</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个观测缺少协变量（多为“{name}”），已排除（首个 ID：{id}，位于“{layer}”）。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/depths.py" />
   <source>DEPTH_TO is the bottom of a sample. Choose its top in DEPTH too.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>DEPTH_TO 是样本的底部。请同时在 DEPTH 中选择其顶部。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/depths.py" />
   <source>All rows have one depth, so the estimates are for that depth alone.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有行的深度相同，因此估计只针对该深度。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/depths.py" />
   <source>The points' Z is above zero, so it is taken as height. Each estimate is for a level, and DEPTHS are heights too. For depths below the ground, choose a field of them in DEPTH.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>点的 Z 值大于零，因此视为高度。每个估计针对一个水平面，DEPTHS 也是高度。若要使用地面以下的深度，请在 DEPTH 中选择深度字段。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/depths.py" />
   <source>Points share their places, so their Z gives the depth.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有些点位置相同，因此以其 Z 值为深度。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/depths.py" />
   <source>the depths in '{field}' are of mixed sign. Write all as metres below the surface.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”中的深度有正有负。请全部写成地表以下的米数。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/depths.py" />
   <source>The depths in '{field}' are negative, and count as that far below the surface.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”中的深度为负，按地表以下的相应距离处理。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/depths.py" />
   <source>the sample's bottom is above its top. DEPTH is the top, and DEPTH_TO the bottom.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>样本的底部高于顶部。DEPTH 是顶部，DEPTH_TO 是底部。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/depths.py" />
   <source>A sample over an interval of depth counts as a point at its middle.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>跨一段深度的样本视为位于其中点的一个点。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/depths.py" />
   <source>By its name, '{field}' is in {unit}. Its depths were converted to metres.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>根据名称，“{field}”的单位是 {unit}。其深度已换算为米。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/depths.py" />
   <source>DEPTHS is given, but the observations do not have several depths. Choose the DEPTH field.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已给出 DEPTHS，但观测没有多个深度。请选择 DEPTH 字段。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/depths.py" />
   <source>DEPTHS '{text}' cannot be read, or has too many. Write metres, such as 0.5, 1, 2 or 0..2 step 0.25.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>DEPTHS“{text}”无法读取，或数量过多。请以米为单位填写，如 0.5, 1, 2 或 0..2 step 0.25。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/depths.py" />
   <source>DEPTHS are of mixed sign. Write all as metres below the surface.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>DEPTHS 有正有负。请全部写成地表以下的米数。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/depths.py" />
   <source>SECTION is given, but the observations do not have several depths. Choose the DEPTH field.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已给出 SECTION，但观测没有多个深度。请选择 DEPTH 字段。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/depths.py" />
   <source>The section '{layer}' holds no line.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>断面“{layer}”中没有线。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/depths.py" />
   <source>The section follows the first of the {count:,} lines in SECTION.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>断面沿 SECTION 中 {count:,} 条线的第一条。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/estimation.py" />
   <source>This algorithm takes no secondary variable, so those of the model are left out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>此算法不使用辅助变量，因此已排除模型中的辅助变量。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/estimation.py" />
   <source>The covariates do not help to predict held-out stations, so the trend leaves them out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协变量无助于预测留出的站点，因此趋势未使用它们。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/estimation.py" />
   <source>The covariates are not used. Choose the TREND 'covariates'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未使用协变量。请将 TREND 选为“covariates”。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/estimation.py" />
   <source>The observations that lack a covariate therefore count again in estimation.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>因此，缺少协变量的观测重新参与估计。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/estimation.py" />
   <source>{count:,} non-detect(s) have a limit above the threshold, so they cannot say whether it is exceeded.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个未检出值的检出限高于阈值，无法据此判断是否超标。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/estimation.py" />
   <source>{count:,} duplicate row(s) were merged with others at the same place and time: hard values are averaged and overrule soft ones, and soft ones are combined as independent evidence.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个重复行已与同一位置和时间的其他行合并：硬数据取平均并优先于软数据，软数据作为独立证据合并。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/estimation.py" />
   <source>The median is steadier than the mean.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>中位数比均值更稳健。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/estimation.py" />
   <source>A MASK keeps the map near the data.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>使用 MASK 可将地图限制在数据附近。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/estimation.py" />
   <source>Or set LOCAL_MEAN to 'constant'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>或将 LOCAL_MEAN 设为“constant”。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/estimation.py" />
   <source>The estimates run from {low:.4g} to {high:.4g}, far beyond the data ({least:.4g} to {most:.4g}). That comes from a trend or slope carried far from the data, or from a long upper tail under a transform. {advice}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>估计值介于 {low:.4g} 至 {high:.4g}，远超数据范围（{least:.4g} 至 {most:.4g}）。原因是趋势或斜面被外推到远离数据之处，或变换带来了很长的上尾。{advice}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/grids.py" />
   <source>Layer '{layer}' has no geometry, so there is no map to make. Use BME at points.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”没有几何图形，无法制图。请使用“点位 BME 估计”。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/grids.py" />
   <source>TIMES is blank, so {count} of the data's times are mapped.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>TIMES 为空，因此绘制数据中的 {count} 个时间。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/grids.py" />
   <source>The map is a single cell, since CELL_SIZE is in the units of the CRS: degrees.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>地图只有一个像元，因为 CELL_SIZE 采用坐标参照系的单位：度。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/grids.py" />
   <source>The grid has {width:,} x {height:,} cells of size {cell:g}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>网格有 {width:,} x {height:,} 个像元，像元大小为 {cell:g}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/grids.py" />
   <source>A raster holds only the cells that the network runs through. OUTPUT_LINES gives lines.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>栅格只包含河网经过的像元。OUTPUT_LINES 给出线要素。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/grids.py" />
   <source>Only cells that the network runs through are estimated. BME along rivers gives lines instead.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>只估计网络经过的像元。“沿河 BME 估计”可输出线要素。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/grids.py" />
   <source>DEPTHS is blank, so {count} depths through the data are estimated.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>DEPTHS 为空，因此在数据范围内估计 {count} 个深度。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/grids.py" />
   <source>The mask '{layer}' holds no polygon.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>掩膜“{layer}”中没有多边形。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/grids.py" />
   <source>All observations are at one place, so give an EXTENT. For its series in time, use BME at points.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有观测都在同一位置，请给出 EXTENT。若要得到该处的时间序列，请使用“点位 BME 估计”。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/grids.py" />
   <source>The extent is empty. Write it as xmin,xmax,ymin,ymax [CRS].</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>范围为空。请写成 xmin,xmax,ymin,ymax [CRS]。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/grids.py" />
   <source>The map lies wholly outside the observations, so it is an extrapolation. Check the extent and its CRS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>地图完全位于观测之外，属于外推。请检查范围及其坐标参照系。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/grids.py" />
   <source>The Temporal Controller shows the times as years.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时态控制器把这些时间显示为年份。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/grids.py" />
   <source>The Temporal Controller shows the times as days from 1970-01-01. Each band is named after its own time.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时态控制器把这些时间显示为自 1970-01-01 起的天数。各波段以其本身的时间命名。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/grids.py" />
   <source>No cell could be estimated. Check that the mask and the extent overlap, and that the cells are smaller than the mask.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有可估计的像元。请检查掩膜与范围是否重叠，以及像元是否小于掩膜。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/limits.py" />
   <source>Limits that the values do not state are taken from '{field}'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数值中未注明的限值取自“{field}”。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/limits.py" />
   <source>a non-detect has no limit. Write it as &lt;0.5, or give its limit in LIMIT.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未检出值没有限值。请写成 &lt;0.5，或在 LIMIT 中给出限值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/limits.py" />
   <source>'{field}': {count:,} result(s) are read as in {examples}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”：{count:,} 个结果按如下方式读取：{examples}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/limits.py" />
   <source>'{field}': {count:,} negative value(s) are read as limits.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”：{count:,} 个负值按限值读取。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/limits.py" />
   <source>'{field}' is negative in {count:,} row(s), such as -{limit:g}, and the other values begin near {limit:g}. If that means 'below {limit:g}', set NEGATIVES to 'limits'. If those are real values, set it to 'values'. If it is a code for 'not measured', list it in MISSING.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”有 {count:,} 行为负，如 -{limit:g}，而其他值从 {limit:g} 附近开始。如果这表示“低于 {limit:g}”，请将 NEGATIVES 设为“limits”。如果它们是真实值，请设为“values”。如果这是表示“未测量”的代码，请在 MISSING 中列出。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/observations.py" />
   <source>TIMES is given, but the observations have no time. Choose the TIME field too.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已给出 TIMES，但观测没有时间。请同时选择 TIME 字段。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/observations.py" />
   <source>Choose the field to map in VALUE, or give LOWER and UPPER, or PDF.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请在 VALUE 中选择要制图的字段，或给出 LOWER 和 UPPER，或 PDF。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/observations.py" />
   <source>another analyte</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>属于其他分析物</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/observations.py" />
   <source>a flag that marks it as invalid</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>带有无效标记</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/observations.py" />
   <source>a missing-value code</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>含缺失值代码</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/observations.py" />
   <source>no value</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有数值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/observations.py" />
   <source>no time</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有时间</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/observations.py" />
   <source>no depth</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有深度</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/observations.py" />
   <source>skipped: {reason}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已跳过：{reason}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/observations.py" />
   <source>a PDF cannot be converted to another unit.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>概率密度无法换算为其他单位。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/observations.py" />
   <source>skipped: {metres:,.0f} m from the network</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已跳过：距网络 {metres:,.0f} 米</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/observations.py" />
   <source>The soft rows made from covariates are not used. Choose the fields value, sd and pdf.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未使用由协变量生成的软数据。请选择字段 value、sd 和 pdf。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/observations.py" />
   <source>Read {count:,} observations from '{layer}': {kinds}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>从“{layer}”读取了 {count:,} 个观测：{kinds}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/observations.py" />
   <source>taken as hard: zero width or zero sd</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按硬数据处理：宽度或标准差为零</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/observations.py" />
   <source>{count:,} row(s) of zero width or zero sd count as hard.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个宽度或标准差为零的行按硬数据处理。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/observations.py" />
   <source>Time is in days.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间以天计。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/observations.py" />
   <source>Time is in the unit of '{field}'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间采用“{field}”的单位。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/observations.py" />
   <source>shares its place and time with another row</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>与另一行的位置和时间相同</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/observations.py" />
   <source>{count:,} value(s) lie very far from all the others, such as {value:g} (id {id}). Check them for a typing error or another unit: the map follows them where they were measured.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个值与其他所有值相距极远，例如 {value:g}（id {id}）。请检查是否有录入错误或单位不同：地图在其测量位置会遵循这些值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/observations.py" />
   <source>{cases} per {exposure}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{cases} / {exposure}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/observations.py" />
   <source>Layer '{layer}' has no geometry. Load it with Add Delimited Text Layer, or run Create Points Layer from Table. A table with TIME and no coordinates is read as the series of one place.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”没有几何图形。请用“添加分隔文本图层”加载，或运行“从表格创建点图层”。有 TIME 而无坐标的表格按单一位置的序列读取。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/observations.py" />
   <source>in field '{field}', {problem}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>字段“{field}”中，{problem}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Points, one row for each measurement. The fields that a row fills say whether it is exact or uncertain. Maps and estimates also take polygons, whose value is the mean over them.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>点数据，每次测量一行。一行所填的字段决定它是精确的还是不确定的。制图和估计也接受多边形，其值为多边形内的均值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Value</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>An exact value, or the most likely one of an uncertain row. Text such as &lt;0.5 or &gt;2400 is a limit.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>精确值，或不确定记录的最可能值。形如 &lt;0.5 或 &gt;2400 的文本是限值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Time</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Dates, dates as text, or numbers. Leave it blank for a map without time.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>日期、文本形式的日期或数字。不含时间的地图请留空。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Standard deviation of the value</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>值的标准差</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>The measurement error of the value. Rows that leave it blank are exact.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数值的测量误差。留空的行为精确值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Lower bound of the value</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>值的下界</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>With the upper bound: an interval, or a triangle around the value. Alone: 'more than'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>与上界一起：表示区间，或围绕数值的三角分布。单独使用：表示“大于”。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Upper bound of the value</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>值的上界</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>With the lower bound: an interval, or a triangle around the value. Alone: 'less than'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>与下界一起：表示区间，或围绕数值的三角分布。单独使用：表示“小于”。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Distribution</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>分布</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Any other shape, as text: {"edges": [0, 1, 3], "probabilities": [0.4, 0.6]}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>其他任意形状，以文本表示：{"edges": [0, 1, 3], "probabilities": [0.4, 0.6]}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Station</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>站点</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Names the stations in reports and validation. Without it, each place is a station.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>站点在报告和验证中的名称。未给出时，每个位置为一个站点。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Non-detect flag</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未检出标记</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Marks rows below a limit (&lt;, ND, U, Not Detected, yes, true, 1) or above one (&gt;).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>标记低于限值（&lt;、ND、U、Not Detected、yes、true、1）或高于限值（&gt;）的行。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Detection limit</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>检出限</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>The limit of a value written as ND, and of a flagged row unless its value is greater. A blank value with no flag stays missing.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>写作 ND 的值的限值；也是带标记的行的限值，除非该行的值更大。没有标记的空值仍为缺失。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Unit of the detection limit</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>检出限的单位</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Where it differs from that of the value.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>与数值的单位不同时使用。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Negative values</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>负值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Some surveys write -7 for 'below 7'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有些调查用 -7 表示“低于 7”。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>values, but stop if they look like limits</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>视为数值，但若看似限值则停止</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>they are real values</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>它们是真实值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>-7 means &lt;7</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>-7 表示 &lt;7</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Time format</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间格式</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>For dates as text that can be read two ways, such as %d/%m/%Y or %m/%d/%Y %H:%M.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于可有两种读法的文本日期，如 %d/%m/%Y 或 %m/%d/%Y %H:%M。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Text such as &lt;0.5 is a limit, and a field such as lead_sd, lead_lower or lead_upper makes lead uncertain.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>&lt;0.5 之类的文本是限值；lead_sd、lead_lower 或 lead_upper 之类的字段使 lead 成为不确定值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Other measurements that go with the value (co-kriging). They count also in rows that have no value.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>与该值相关的其他测量（协同克里金）。在没有该值的行中，它们同样起作用。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Secondary variables</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>辅助变量</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Secondary analytes</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>辅助分析物</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Other analytes of a long table, parted by semicolons, such as Iron; Manganese.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>长表中的其他分析物，用半角分号分隔，如 Iron; Manganese。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Layer of secondary variables</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>辅助变量图层</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Points with other measurements, at the same places or at others.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>带有其他测量的点，位置可以相同，也可以不同。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Secondary variables of that layer</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>该图层的辅助变量</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Time in that layer</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>该图层的时间</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Blank for the field that is named like the observations' own.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留空则使用与观测的相应字段同名的字段。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Transforms of the secondary variables</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>辅助变量的变换</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>One for all, or one for each, such as log, none. Blank chooses each; beside a typed covariance, blank is the transform of the value.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>全部共用一个，或每个变量一个，如 log, none。留空则逐个自动选择；若手动输入了协方差，留空则采用该值的变换。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Depth (m)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>深度（米）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Each sample's depth below the surface, or its top. Points that share a place may give it as their Z.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各样本在地表以下的深度，或其顶部深度。位置相同的点可用 Z 值给出深度。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Bottom of the sample (m)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>样本底部深度（米）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>With it, a sample counts as at its middle.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>给出后，样本视为位于其中点。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Exposure, for counts</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>暴露量（用于计数）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>The population, time or expected number that each value is a count of cases in. The results are then rates, and a row with little exposure weighs little.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个计数值所对应的人口、时间或期望数。此时结果为率，暴露量小的行权重也小。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Points beside the polygons</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>多边形之外的点数据</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Point measurements of the same quantity. Their fields are found by the names chosen above.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>同一观测量的点测量。其字段按上面所选的名称查找。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Value of the points</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>点数据的值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>If its name is not that of the value.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>其名称与数值字段不同时使用。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Spacing of the nodes in polygons (m)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>多边形内的节点间距（米）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>A polygon's value is the mean at the nodes of a square lattice. Blank for about 50 nodes in each, or for the centres of the raster cells that the polygons were made from.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>多边形的值是正方形格网各节点的均值。留空则每个多边形约取 50 个节点；若多边形由栅格像元生成，则取这些像元的中心。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Times of the bands</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各波段的时间</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>The start of each band's period, for rasters that record none: 2005-01-01..2005-12-01 step 1 month.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各波段时段的起点，用于未记录时间的栅格：2005-01-01..2005-12-01 step 1 month。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Covariate rasters</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协变量栅格</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Quantities that the mean depends on, such as elevation. A model finds its covariates by their names. With TIME, a raster whose bands have times is one covariate that changes.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>均值所依赖的量，如高程。模型按名称查找协变量。给出 TIME 时，波段带时间的栅格是一个随时间变化的协变量。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Categorical covariate rasters</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>分类协变量栅格</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Rasters of classes, such as soil type.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>类别栅格，如土壤类型。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Covariate fields</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协变量字段</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Covariates held in the layer. To map with them, give a raster of the same name for each.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>保存在图层中的协变量。若要用它们制图，请为每个协变量提供同名栅格。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Categorical covariate fields</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>分类协变量字段</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Fields of classes, as numbers or text.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>类别字段，可为数字或文本。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>River network</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>河网</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Lines, drawn in any direction. Distance then runs along them, and only points near them are used.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>方向任意的线。距离将沿线计算，且只使用线附近的点。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Direction of flow</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>流向</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>With a direction, a tributary's water can count below its confluence and not above. Lines that are drawn unlike the rest are turned round.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有流向时，支流的水可以只影响汇流点的下游，而不影响其上游。绘制方向与其余不一致的线会被反转。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>from the lines, if they form a consistent drainage</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>若各线构成一致的水系，则由线判断</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>most are drawn downstream</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>多数线朝下游绘制</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>most are drawn upstream</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>多数线朝上游绘制</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>only distance counts, as on roads</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>只考虑距离，如同道路</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Weight of flow</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>水流权重</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>A field of the network, such as drainage area or discharge. Blank for the length of river upstream.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>网络的字段，如汇水面积或流量。留空则取上游河流长度。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Outlets</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>出水口</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>For lines with no consistent direction: the water runs to the line end nearest each point.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于方向不一致的线：水流向离每个点最近的线端点。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Flow</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>水流</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Each reach drawn downstream, with its weight. Braids, loops and lines drawn wrongly are marked.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>朝下游绘制的各河段及其权重。汊道、环路和方向画反的线均有标记。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Greatest distance to the network (m)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>到网络的最大距离（米）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Points count as at the nearest place on the network. Those farther away are left out, and counted.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>点视为位于网络上最近的位置。更远的点将被排除并计数。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>Widest gap in the network to close (m)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>可闭合的最大网络缺口（米）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/data.py" />
   <source>A line's end joins another line this near, and otherwise separate lines join where they cross. Blank for 10 m, or less on a small network. With 0, lines join only at shared vertices.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>线的端点与此距离内的其他线相连，原本不相连的线在交叉处相连。留空为 10 米，小型网络取更小的值。为 0 时，线只在公共顶点处相连。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>whichever predicts held-out rows best</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>取对留出行预测最好的一种</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>the values as they are</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数值保持原样</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>natural logarithm, for skewed positive values</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>自然对数，适用于偏态的正值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>square root, for mildly skewed values and true zeros</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>平方根，适用于轻度偏态且含真零的值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>a smooth curve that makes any distribution Gaussian</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>使任意分布变为高斯分布的光滑曲线</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>logit, for percentages and shares</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>logit，适用于百分数和比例</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>the values as they are, for percentages that often reach a bound</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>保持原值，适用于经常达到界限的百分比</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>a logarithm that turns into a straight line among the highest values</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在最高值段转为直线的对数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>for a field of 0 and 1</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于只含 0 和 1 的字段</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>The scale on which the field is modelled. Results are always in the data's own units. A value that the transform cannot take, such as zero under a log, counts as beyond the nearest one that it can.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对场建模所用的尺度。结果始终采用数据本身的单位。变换无法处理的值（如对数下的零）视为超出最近的可处理值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>Transform</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变换</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>Least possible value</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>可能的最小值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>For the bounded and clipped transforms.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于有界变换和截断变换。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>Greatest possible value</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>可能的最大值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>For the bounded and clipped transforms: 100 for percentages, 1 for shares.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于有界变换和截断变换：百分比取 100，比例取 1。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>A model file from an earlier step. Whatever it lacks is fitted automatically.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>来自先前步骤的模型文件。其中缺少的部分会自动拟合。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>Where soft rows are hardened, this stands for zero and less under a logarithm. Blank for a 25th of the least positive value, as in BMEGUI.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>硬化软数据时，取对数前用它代替小于或等于零的值。留空则同 BMEGUI，取最小正值的 1/25。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>Stand-in for zero</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>零的替代值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>the covariates, as far as they predict held-out rows better</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协变量，以其能改善对留出行的预测为限</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>no trend</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无趋势</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>the mean of all the data</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>全部数据的均值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>a plane, and a slope in time</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>平面，及时间上的斜率</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>a curved surface, and a curve in time</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>曲面，及时间上的曲线</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>smoothed station and time means, as in BMEGUI</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>平滑后的站点均值和时间均值，同 BMEGUI</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>a drift on the covariates, fitted with the covariance</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>基于协变量的漂移，与协方差一同拟合</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>It is taken from the data before estimation, and added back after. For more control, run Mean trend.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>估计前从数据中扣除，估计后再加回。如需更多控制，请运行“均值趋势”。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>Mean trend</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>均值趋势</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>Blank to fit it. Or type one, such as nugget(0.05) + exponential(1, 30): partial sills, and practical ranges in metres. Add angle=45, ratio=0.5 (degrees clockwise from north) for anisotropy, and * time_exponential(5) for time. The nugget is small-scale variation, so the map honours exact data; put measurement error in SD.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留空则自动拟合。也可输入，如 nugget(0.05) + exponential(1, 30)：偏基台值和以米计的有效变程。各向异性可加 angle=45, ratio=0.5（自北顺时针的度数），时间可加 * time_exponential(5)。块金表示小尺度变异，因此地图与精确数据一致；测量误差请填入 SD。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>Covariance</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协方差</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>known to be zero after the trend (simple kriging)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>去除趋势后已知为零（简单克里金）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>unknown but constant nearby (ordinary kriging)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未知，但在附近为常数（普通克里金）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>a local slope (universal kriging)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>局部斜面（泛克里金）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>a local curve</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>局部曲面</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>Leave the counts and the distance blank for a map without seams.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>将个数和距离留空，可得到没有接缝的地图。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>Local mean</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>局部均值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>What is assumed of the mean around each estimate.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对每个估计点周围均值的假设。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>Hard neighbours</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>硬数据邻点数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>The nearest exact rows to use.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>使用的最近精确记录数。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>Soft neighbours</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>软数据邻点数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>The nearest uncertain rows to use.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>使用的最近不确定记录数。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>Greatest distance (m)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最大距离（米）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>Farther rows are never neighbours.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>更远的记录不会成为邻点。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>Greatest time lag</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最大时间滞后</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>In days for dates, otherwise in the unit of the time field.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>日期以天计，否则采用时间字段的单位。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>Metres for one unit of time</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>一个时间单位折合的米数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>Neighbours are ranked by distance + this number x time lag. Blank takes it from the covariance.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>邻点按“距离 + 此数 x 时间滞后”排序。留空则由协方差确定。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>Threshold</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>阈值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>A limit in the data's units, for the probability of exceeding it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>采用数据单位的限值，用于计算超过它的概率。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>Confidence (%)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>置信度（%）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/model.py" />
   <source>The probability between the lower and upper bounds.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>下界与上界之间的概率。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>Rows skipped or changed</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>跳过或改动的行</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>Each row that was left out, merged or reinterpreted, with the reason.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个被排除、合并或重新解释的行及其原因。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>Mean</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>均值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>The best estimate. Use it for averages and totals.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最佳估计。求平均和总量时请使用它。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>Standard deviation</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>标准差</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>How far the truth typically lies from the mean.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>真值通常偏离均值的程度。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>Variance</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>方差</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>The square of the standard deviation.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>标准差的平方。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>Lower bound</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>下界</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>The lower end of the central interval that holds the truth with the chosen confidence.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>以所选置信度包含真值的中心区间的下端。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>Median</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>中位数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>The truth is as likely above as below. For skewed data it is under the mean.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>真值高于和低于它的可能性相同。对偏态数据，它低于均值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>Upper bound</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>上界</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>The upper end of that interval.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>该区间的上端。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>Mode</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>众数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>The most likely value.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最可能的值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>Probability of exceedance</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>超阈值概率</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>The probability, from 0 to 1, that the truth is above the threshold.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>真值高于阈值的概率，取值 0 至 1。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>Rows</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>行数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>Bias</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>偏差</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>Mean absolute error</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>平均绝对误差</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>RMSE</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>RMSE</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>R²</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>R²</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>Mean standardised error</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>平均标准化误差</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>RMS standardised error</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>均方根标准化误差</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>Coverage (%)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>覆盖率（%）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>CRPS</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>CRPS</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>RMSE on the working scale</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>工作尺度上的 RMSE</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>Mean chance of the bounds</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>落在界限内的平均概率</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/results.py" />
   <source>Log score</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对数得分</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/targets.py" />
   <source>Write 2005-04-14, 2005-04-15 or a series such as 2005-01-01..2005-12-01 step 1 month; for numbers, 0..100 step 10.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>可写 2005-04-14, 2005-04-15，或形如 2005-01-01..2005-12-01 step 1 month 的序列；数字可写 0..100 step 10。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/targets.py" />
   <source>Times to estimate</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>待估时间</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/targets.py" />
   <source>Write metres below the surface: 0.5, 1, 2 or a series such as 0..2 step 0.25.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请填写地表以下的米数：0.5, 1, 2，或 0..2 step 0.25 之类的序列。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/targets.py" />
   <source>Depths to estimate</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>待估深度</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/targets.py" />
   <source>Blank for that of the mask, or else of the observations with a margin.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留空则取掩膜的范围，否则取观测的范围并外扩一些。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/targets.py" />
   <source>Cell size</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>像元大小</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/targets.py" />
   <source>In the units of the observations' CRS. Blank for about 400 cells across.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>采用观测坐标参照系的单位。留空则每边约 400 个像元。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/targets.py" />
   <source>Mask</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>掩膜</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/targets.py" />
   <source>Only cells whose centre is in these polygons are estimated.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>只估计中心位于这些多边形内的像元。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/targets.py" />
   <source>Each stretch gets the estimate at its middle. Blank for a round length that makes about 2,000 of them.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个短段取其中点的估计值。留空则取一个整齐的长度，使短段约有 2,000 个。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/targets.py" />
   <source>Longest stretch (m)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>短段最大长度（米）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/targets.py" />
   <source>More give steadier statistics. With the same seed, the first ones stay the same.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数量越多，统计量越稳定。种子相同时，前面的实现保持不变。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/options/targets.py" />
   <source>Number of realisations</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>实现个数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/realisations.py" />
   <source>{count:,} realisation(s) are drawn, from seed {seed}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>使用种子 {seed} 生成 {count:,} 个实现。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/realisations.py" />
   <source>In each, the true values of {count:,} soft row(s) are drawn first, all together.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在每个实现中，先联合抽取 {count:,} 行软数据的真值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/flow.py" />
   <source>FLOW is ignored, so these are not used: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>FLOW 设为忽略，因此未使用：{names}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/flow.py" />
   <source>The lines form no consistent drainage, so flow plays no part. If they are rivers, set FLOW or give FLOW_OUTLETS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这些线未构成一致的水系，因此不考虑水流。如果它们是河流，请设置 FLOW 或给出 FLOW_OUTLETS。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/flow.py" />
   <source>The lines form a consistent drainage that does not end at the file's outlet, so they are left as drawn. If the outlet is right, give it as FLOW_OUTLETS when you map.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这些线构成一致的水系，但终点不是文件中的出水口，因此保持原绘制方向。如果该出水口正确，请在制图时将其作为 FLOW_OUTLETS 给出。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/flow.py" />
   <source>Turned {count:,} reach(es) round, so that all run towards the outlet.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已反转 {count:,} 个河段，使所有河段都流向出水口。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/flow.py" />
   <source>the weight of flow '{field}' is negative. Correct it, or leave it blank.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>水流权重“{field}”为负。请更正或留空。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/flow.py" />
   <source>'{field}' has no weight above zero. Choose another FLOW_WEIGHT, or none.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”没有大于零的权重。请另选 FLOW_WEIGHT，或不选。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/flow.py" />
   <source>'{field}' is blank or zero for {count:,} line(s). Their weight is worked out from their inflows and their length.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有 {count:,} 条线的“{field}”为空或为零。其权重由入流和长度推算。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/flow.py" />
   <source>Layer '{layer}' has no points.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”没有点。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/flow.py" />
   <source>The water runs against the lines, to {count:,} outlet(s).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>水逆线的方向流动，流向 {count:,} 个出水口。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/flow.py" />
   <source>The water runs along the lines, to {count:,} outlet(s).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>水顺线的方向流动，流向 {count:,} 个出水口。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/flow.py" />
   <source>At a confluence, each branch counts by its '{field}'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在汇流点，各支按其“{field}”加权。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/flow.py" />
   <source>At a confluence, each branch counts by its length of river upstream.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在汇流点，各支按其上游河流长度加权。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/flow.py" />
   <source>'{field}' often shrinks downstream. FLOW_WEIGHT should be a total for all that is upstream, such as drainage area. Check it, and the direction of flow.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”常向下游减小。FLOW_WEIGHT 应是整个上游的累计量，如汇水面积。请检查该字段和流向。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/flow.py" />
   <source>In '{layer}', {turned:,} reach(es) are drawn the wrong way, {braids:,} branch off as braids, and {loops:,} close a loop. OUTPUT_FLOW shows them.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”中有 {turned:,} 个河段方向画反，{braids:,} 个分出为汊道，{loops:,} 个形成环路。OUTPUT_FLOW 会显示它们。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/flow.py" />
   <source>No fault</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无问题</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/flow.py" />
   <source>Drawn the wrong way</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>方向画反</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/flow.py" />
   <source>Braid</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>汊道</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/flow.py" />
   <source>Loop</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>环路</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/network.py" />
   <source>{count:,} target(s) are more than {limit:g} m from '{layer}' and get no estimate. SNAP_DISTANCE sets that limit.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个目标距“{layer}”超过 {limit:g} 米，不作估计。该限值由 SNAP_DISTANCE 设定。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/network.py" />
   <source>Layer '{layer}' has no points, so NETWORK cannot be used with it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”没有点，不能与 NETWORK 一起使用。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/network.py" />
   <source>Layer '{layer}': {problem}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”：{problem}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/network.py" />
   <source>No observation is within {limit:g} m of '{layer}'; the nearest is {nearest:,.0f} m away. Check the CRS of both layers, or raise SNAP_DISTANCE.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有观测位于“{layer}”的 {limit:g} 米以内；最近的相距 {nearest:,.0f} 米。请检查两个图层的坐标参照系，或增大 SNAP_DISTANCE。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/network.py" />
   <source>{count:,} places on a network are over the limit of {limit:,}. Work on one basin at a time.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>网络上的 {count:,} 个位置超过 {limit:,} 个的上限。请每次处理一个流域。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/network.py" />
   <source>Snapped {count:,} place(s) to the network: by {median:,.1f} m at the median, and {most:,.1f} m at most.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已把 {count:,} 个位置捕捉到网络：移动距离的中位数为 {median:,.1f} 米，最大为 {most:,.1f} 米。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/network.py" />
   <source>{rows:,} observation(s) at {count:,} place(s) are more than {limit:g} m from '{layer}' and are left out (first id: {id}). The nearest of them is {nearest:,.0f} m away. Move them, or raise SNAP_DISTANCE.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个位置上的 {rows:,} 个观测距“{layer}”超过 {limit:g} 米，已排除（首个 ID：{id}）。其中最近的相距 {nearest:,.0f} 米。请移动它们，或增大 SNAP_DISTANCE。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/network.py" />
   <source>{count:,} place(s) snap to the same point as another, and count as that place.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个位置与其他位置捕捉到同一点，按同一位置处理。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/network.py" />
   <source>{count:,} separate part(s) of the network, {length:,.1f} km in all, have no observation. Estimates there show only the mean and the full variance. If they should connect, raise NETWORK_TOLERANCE.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>网络中有 {count:,} 个不相连的部分（共 {length:,.1f} 千米）没有观测，那里的估计只是均值和全部方差。如果它们本应相连，请增大 NETWORK_TOLERANCE。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/network.py" />
   <source>Distances run along '{layer}': {length:,.1f} km in {reaches:,} reach(es), with {parts:,} separate part(s) and {loops:,} loop(s).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>距离沿“{layer}”计算：共 {length:,.1f} 千米、{reaches:,} 个河段，有 {parts:,} 个不相连的部分和 {loops:,} 个环路。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/network.py" />
   <source>Across a loop, distance is the resistance distance, which keeps the covariance valid.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>经过环路时采用电阻距离，以保证协方差有效。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/network.py" />
   <source>Skipped {count:,} feature(s) of the network that are empty or repeat another.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已跳过网络中 {count:,} 个为空或重复的要素。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/network.py" />
   <source>Joined {count:,} line end(s) to a line within {gap:.3g} m.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已把 {count:,} 个线端点连接到 {gap:.3g} 米以内的线上。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/network.py" />
   <source>Joined otherwise separate lines at {count:,} crossing(s).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已在 {count:,} 个交叉处连接原本不相连的线。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/network.py" />
   <source>{length:,.0f} m of line were drawn twice, and count once.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有 {length:,.0f} 米的线重复绘制，只计一次。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/stretches.py" />
   <source>{count:,} stretches at {times:,} times are over the limit of {limit:,} rows. Raise SPACING, or use fewer times.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个短段乘以 {times:,} 个时间，超过 {limit:,} 行的上限。请增大 SPACING 或减少时间。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/rivers/stretches.py" />
   <source>Estimating {count:,} stretches of up to {spacing:g} m, at {times:,} time(s).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>正在估计 {count:,} 个不长于 {spacing:g} 米的短段，共 {times:,} 个时间。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/secondary.py" />
   <source>Two secondary variables are named '{name}'. Rename or leave out one.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有两个辅助变量名为“{name}”。请重命名或去掉一个。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/secondary.py" />
   <source>Reading the secondary variable '{name}'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>正在读取辅助变量“{name}”。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/secondary.py" />
   <source>Secondary variable '{name}': {problem}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>辅助变量“{name}”：{problem}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/secondary.py" />
   <source>The mapped variable lies at one depth and '{name}' at several, so its change with depth cannot be fitted. Keep only the rows of '{name}' at that depth.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>制图变量只有一个深度，而“{name}”有多个深度，因此无法拟合制图变量随深度的变化。请只保留“{name}”在该深度的行。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/secondary.py" />
   <source>SECONDARY_TRANSFORMS needs one transform, or one for each of {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>SECONDARY_TRANSFORMS 需要一个变换，或为 {names} 各给一个。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/secondary.py" />
   <source>'{field}' is the mapped variable. Take it out of SECONDARY_FIELDS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”是制图变量。请将其从 SECONDARY_FIELDS 中去掉。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/secondary.py" />
   <source>'{name}' is the mapped analyte. Take it out of SECONDARY_ANALYTES.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”是制图的分析物。请将其从 SECONDARY_ANALYTES 中去掉。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/secondary.py" />
   <source>Give the layer SECONDARY together with its fields in SECONDARY_VALUES.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>给出图层 SECONDARY 时，请同时在 SECONDARY_VALUES 中给出其字段。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/secondary.py" />
   <source>SECONDARY_TIME is given, but the observations have no time. Choose the TIME field too.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已给出 SECONDARY_TIME，但观测没有时间。请同时选择 TIME 字段。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/secondary.py" />
   <source>The observations have times, so the layer SECONDARY needs them. Choose SECONDARY_TIME.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>观测带有时间，因此图层 SECONDARY 也需要时间。请选择 SECONDARY_TIME。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/secondary.py" />
   <source>The uncertainty of '{field}' is in: {fields}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”的不确定性取自：{fields}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/secondary.py" />
   <source>Layer '{layer}' has points with no place in the observations' CRS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”中有些点在观测的坐标参照系中无法定位。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/soft_rasters.py" />
   <source>{places:,} places at {times:,} times are over the limit of {limit:,} soft rows. List fewer TIMES, or lower COUNT.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{places:,} 个位置乘以 {times:,} 个时间，超过 {limit:,} 行软数据的上限。请减少 TIMES 或降低 COUNT。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/soft_rasters.py" />
   <source>No place and time for soft data has a value of every raster. Check EXTENT, TARGETS and TIMES.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有任何软数据位置和时间具备全部栅格的值。请检查 EXTENT、TARGETS 和 TIMES。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/soft_rasters.py" />
   <source>{count:,} place(s) and time(s) lack a covariate, and get no soft row.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个位置和时间缺少协变量，不生成软数据。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/soft_rasters.py" />
   <source>Layer '{layer}' mixes soft data from several runs. Make them in one run.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”混有多次运行生成的软数据。请在一次运行中生成。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/study_area.py" />
   <source>Layer '{layer}' has no geometry, so there is no area to sample.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”没有几何图形，因此没有可采样的区域。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/study_area.py" />
   <source>With no MASK or EXTENT, the area is a rectangle around the points.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未给出 MASK 或 EXTENT，区域取包围各点的矩形。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/study_area.py" />
   <source>The area is empty. Check that MASK, EXTENT and any NETWORK overlap.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>区域为空。请检查 MASK、EXTENT 和 NETWORK（如有）是否重叠。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/study_area.py" />
   <source>A design is for one time, and TIMES holds {count:,}. Type one.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>采样设计只针对一个时间，而 TIMES 含有 {count:,} 个。请只输入一个。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/study_area.py" />
   <source>The samples and the map are for {time}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>样本和地图针对的时间为 {time}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/study_area.py" />
   <source>have no place</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有位置</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/study_area.py" />
   <source>are outside MASK or EXTENT</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>位于 MASK 或 EXTENT 之外</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/study_area.py" />
   <source>are farther from the network than SNAP_DISTANCE</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>与网络的距离超过 SNAP_DISTANCE</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/study_area.py" />
   <source>{count:,} candidate(s) {reason}, and are left out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个候选点{reason}，已排除。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/study_area.py" />
   <source>'{layer}' has no candidate in the area. Check its points and its CRS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”在区域内没有候选点。请检查其点和坐标参照系。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/targets.py" />
   <source>Give the targets' times in TARGET_TIME or in TIMES, not in both.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请在 TARGET_TIME 或 TIMES 之一中给出目标的时间，不要同时给出。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/targets.py" />
   <source>TARGET_TIME is given, but the observations have no time. Choose the TIME field too.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已给出 TARGET_TIME，但观测没有时间。请同时选择 TIME 字段。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/targets.py" />
   <source>{count:,} target(s) have no place or no time. They are kept, with blank estimates.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个目标没有位置或时间。这些目标予以保留，估计值留空。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/targets.py" />
   <source>{targets:,} targets at {times:,} times and depths are over the limit of {limit:,} rows. Use fewer, or make a map.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{targets:,} 个目标、{times:,} 个时间和深度，超过 {limit:,} 行的上限。请减少数量，或改为制图。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/targets.py" />
   <source>Give the targets' depths in TARGET_DEPTH or in DEPTHS, not in both.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请在 TARGET_DEPTH 或 DEPTHS 中给出目标的深度，不要同时给出。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/targets.py" />
   <source>TARGET_DEPTH is given, but the observations do not have several depths. Choose the DEPTH field.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已给出 TARGET_DEPTH，但观测没有多个深度。请选择 DEPTH 字段。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/targets.py" />
   <source>The targets' depths are taken from their field '{field}'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>目标的深度取自其字段“{field}”。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/targets.py" />
   <source>The observations have depths, so the targets need them too. Choose TARGET_DEPTH, or type DEPTHS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>观测带有深度，因此目标也需要深度。请选择 TARGET_DEPTH，或输入 DEPTHS。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/targets.py" />
   <source>{count:,} target(s) have no depth. They are kept, with blank estimates.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个目标没有深度。它们被保留，估计值为空。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/targets.py" />
   <source>The observations have times, so the targets need them too. Choose TARGET_TIME, or type TIMES.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>观测带有时间，因此目标也需要时间。请选择 TARGET_TIME 或输入 TIMES。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/targets.py" />
   <source>The targets' times are taken from their field '{field}'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>目标的时间取自其字段“{field}”。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/targets.py" />
   <source>The targets '{layer}' have no geometry. Run Create Points Layer from Table first.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>目标“{layer}”没有几何图形。请先运行“从表格创建点图层”。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/targets.py" />
   <source>Of '{field}' in the targets and '{time}' in the observations, one holds dates and the other numbers. Use one kind.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>目标的“{field}”和观测的“{time}”一个是日期，另一个是数字。请使用同一种类型。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/targets.py" />
   <source>OUTPUT_DENSITY takes up to {limit:,} estimates, and there are {count:,}. Use fewer targets or times.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>OUTPUT_DENSITY 至多接受 {limit:,} 个估计，现有 {count:,} 个。请减少目标或时间。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/wide_table.py" />
   <source>That is over the limit of {limit:,} cells. Import the table in parts.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这超过了 {limit:,} 个单元格的上限。请分批导入该表。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/wide_table.py" />
   <source>Layer '{layer}' has no rows.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”没有行。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/wide_table.py" />
   <source>value</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/wide_table.py" />
   <source>time</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/wide_table.py" />
   <source>listed station</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对应的列表站点</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/wide_table.py" />
   <source>{count:,} cell(s) with no {what} are left out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已排除 {count:,} 个没有{what}的单元格。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/wide_table.py" />
   <source>Layer '{layer}' has no row with a value and a time. Check the fields.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”中没有同时具有数值和时间的行。请检查字段。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/wide_table.py" />
   <source>{count:,} column(s) are stations, named in '{field}' of the list.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 列是站点，其名称见列表的“{field}”。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/wide_table.py" />
   <source>The columns of '{layer}' ({names}) are not dates or years, nor the codes of stations in STATIONS. If it has one column of values, it needs no import: join the station list to it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”的列（{names}）既不是日期或年份，也不是 STATIONS 中的站点代码。如果它只有一列数值，则无需导入：把站点列表连接到该表即可。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/wide_table.py" />
   <source>Layer '{layer}' has columns of several quantities: {names}. Keep those of one, with Retain Fields.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”含有多个观测量的列：{names}。请用“保留字段”只保留其中一个量的列。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/wide_table.py" />
   <source>header</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>表头</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/wide_table.py" />
   <source>{count:,} column(s) are times: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 列是时间：{names}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/wide_table.py" />
   <source>No field of '{layer}' holds the codes of the stations in STATIONS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”中没有字段含有 STATIONS 中的站点代码。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/wide_table.py" />
   <source>'{own}' names the stations, as '{field}' does in the list.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{own}”标识站点，对应列表中的“{field}”。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/wide_table.py" />
   <source>{count:,} station(s) are not in the list, and are left out: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个站点不在列表中，已排除：{names}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/wide_table.py" />
   <source>'{name}' is listed at two places. Keep one.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”在列表中有两个位置。请只保留一个。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/wide_table.py" />
   <source>Layer '{layer}' has no column of times. Choose one in TIME.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”没有时间列。请在 TIME 中选择一列。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/wide_table.py" />
   <source>The time is taken from {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间取自 {names}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/wide_table.py" />
   <source>{count:,} row(s) whose '{field}' is not {name} are left out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已排除 {count:,} 个“{field}”不是 {name} 的行。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/wide_table.py" />
   <source>No row of '{layer}' measures '{name}'. Check ANALYTE_NAME. The table has: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”中没有测量“{name}”的行。请检查 ANALYTE_NAME。表中有：{names}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/wide_table.py" />
   <source>no column of names</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>（没有名称列）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/zones.py" />
   <source>PERIOD is given, but the observations have no time. Choose the TIME field too.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已给出 PERIOD，但观测没有时间。请同时选择 TIME 字段。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/zones.py" />
   <source>{times:,} time(s) are averaged in {count:,} period(s). bme_start and bme_end are the first and the last of each.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{times:,} 个时间在 {count:,} 个时段内求平均。bme_start 和 bme_end 是各时段的第一个和最后一个时间。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/zones.py" />
   <source>DEPTHS is blank, so the zones reach from the highest sample to the lowest.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>DEPTHS 为空，因此分区从最浅的样本延伸到最深的样本。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/zones.py" />
   <source>A zone needs a top and a bottom. Type both in DEPTHS, such as 0..2.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>分区需要顶部和底部。请在 DEPTHS 中同时输入，如 0..2。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/zones.py" />
   <source>{count:,} zone(s) with an invalid outline were repaired for the estimate.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>为进行估计，已修复 {count:,} 个轮廓无效的分区。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/zones.py" />
   <source>{count:,} zone(s) lie far outside the observations (first id: {id}), so their means are an extrapolation. Check the CRS of both layers.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个分区远在观测之外（首个 ID：{id}），其均值属于外推。请检查两个图层的坐标参照系。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/zones.py" />
   <source>No river of '{network}' runs through the zones '{layer}'. Check the CRS of both layers.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{network}”中没有河流经过分区“{layer}”。请检查两个图层的 CRS。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/zones.py" />
   <source>{count:,} nodes stand for the zones, each for an equal part of its length of river.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个节点代表各分区，每个节点对应该分区河流长度的相等一份。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/zones.py" />
   <source>No zone has any population. Check the extent and CRS of the raster in WEIGHTS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有分区都没有人口。请检查 WEIGHTS 中栅格的范围和坐标参照系。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/zones.py" />
   <source>{count:,} nodes stand for the zones, each for an equal part of its population.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>以 {count:,} 个节点代表各分区，每个节点代表其人口的相等份额。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/zones.py" />
   <source>{count:,} nodes stand for the zones, each for an equal part of its area.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>以 {count:,} 个节点代表各分区，每个节点代表其面积的相等份额。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/zones.py" />
   <source>The population raster '{name}' holds {value:g}. If that means no data, declare it so; a weight cannot be negative.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>人口栅格“{name}”含有 {value:g}。如果它表示无数据，请加以声明；权重不能为负。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/zones.py" />
   <source>{count:,} zone(s) reach beyond the population raster, where nobody is counted.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个分区超出人口栅格，超出部分不计人口。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/common/zones.py" />
   <source>{count:,} node(s) lack a covariate. Their zones' means are over the rest.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个节点缺少协变量。其所在分区的均值按其余节点计算。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>Cross-validate</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>交叉验证</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>Predicts each observation from the others, to show how good the map is and whether its intervals hold.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用其余观测预测每个观测，以显示地图的质量及其区间是否可靠。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>The trend, the covariance and any soft data made from rasters are learnt again without the rows that are held out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>趋势、协方差以及由栅格生成的软数据，都会在去掉留出的行之后重新学习。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>Where there are soft rows, kriging with the hard rows alone is scored on the same folds, so that you see whether the soft data helped.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有软数据时，还会在相同的折上为仅用硬数据的克里金评分，以便看出软数据是否有帮助。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>stations if they have several rows, otherwise leave one out</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>站点有多行时按站点留出，否则用留一法</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>each row alone, as for filling gaps in a series</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每次一行，适用于填补序列中的缺口</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>all rows of a station together, as for a map</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>一个站点的所有行一起留出，适用于制图</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>all rows in a square together, as for a region with no station</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>一个方格内的所有行一起留出，适用于没有站点的区域</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>unless it was typed or comes from the model file</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>除非协方差是输入的或来自模型文件</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>also one that was given</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>给定的协方差也重新拟合</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>keep it, which is faster</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>保持不变，速度较快</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>Hold out</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留出方式</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>Choose what is most like the use of the map.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请选择与地图用途最接近的方式。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>Side of a block (m)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>分块边长（米）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>For blocks. Blank for five or a few more along the data.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于分块。留空则沿数据范围分为五块或略多。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>Folds</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>折数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>Deals the rows, stations or blocks at random into so many folds. Blank for one fold each.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>把行、站点或分块随机分成这么多折。留空则各成一折。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>Refit the covariance</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>重新拟合协方差</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>Whether its sills and ranges are fitted again without the rows that are held out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>是否在去掉留出的行之后重新拟合基台值和变程。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>Secondary variables of a held-out row</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留出行的辅助变量</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>Whether what was measured at the same place and time is held out with it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>同一位置和时间的其他测量是否随该行一起留出。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>unknown too, as for a map</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>同样未知，与制图时一样</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>as for filling in samples that lack only the value</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>与补全只缺该值的样本时一样</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>Held-out predictions</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留出预测</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>Every row, with its fold, prediction and error in fields that start with cv_.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有行，其所在的折、预测值和误差记于以 cv_ 开头的字段。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>Scores</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>得分</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>A row for each method and kind of observation.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每种方法和观测类型一行。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>RMSE of kriging with the hard rows alone</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>仅用硬数据的克里金的 RMSE</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>RMSE without the secondary variables</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>不用辅助变量时的 RMSE</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>Every row was made from rasters, so there is no observation to hold out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有行都由栅格生成，没有可留出的观测。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>Kriging with the hard rows alone could not be scored. {problem}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无法为仅用硬数据的克里金评分。{problem}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>BLOCK_SIZE is given, but METHOD is '{method}'. Choose 'blocks'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已给出 BLOCK_SIZE，但 METHOD 为“{method}”。请选择“blocks”。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>{rows:,} rows are held out, in {folds:,} folds.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留出 {rows:,} 行，共 {folds:,} 折。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>{rows:,} rows are held out by whole stations, in {folds:,} folds.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按整个站点留出 {rows:,} 行，共 {folds:,} 折。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>{rows:,} rows are held out by squares of {side:,g} m, in {folds:,} folds.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按边长 {side:,g} 米的方格留出 {rows:,} 行，共 {folds:,} 折。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>A station's other times still inform each row, so a map will be less exact than this.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>同一站点其他时间的记录仍为每行提供信息，因此地图不会有这么准确。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>The covariance's sills and ranges are refitted without the held-out rows.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协方差的基台值和变程在去掉留出的行之后重新拟合。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>The covariance is not refitted. If it was fitted to these rows, the scores are a little too good.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协方差未重新拟合。如果它是用这些行拟合的，得分会略偏好。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>The mean trend is refitted without the held-out rows.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>均值趋势在去掉留出的行之后重新拟合。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>The normal scores are refitted without the held-out rows.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>正态得分在去掉留出的行之后重新拟合。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>The secondary variables stay known at the held-out rows, so a map will be less exact than this.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留出行的辅助变量仍为已知，因此地图的精度会低于此结果。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>The secondary variables that were measured with a row are held out with it, as for a map.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>与某行一同测量的辅助变量随该行一起留出，与制图时一样。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>{count:,} soft rows were made from rasters. They are made again without the held-out rows, and are not scored.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 行软数据由栅格生成。它们在去掉留出的行之后重新生成，且不参与评分。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>That is done {rounds} times, each without a share of the folds.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这一过程进行 {rounds} 次，每次去掉一部分折。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>The kinds of transform, trend and covariance were chosen once, with all the rows.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变换、趋势和协方差的类型只用全部数据选择了一次。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>Every row is a limit or a wide interval, so only the chance of its bounds can be scored.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每行都是限值或宽区间，因此只能为落在其界限内的概率评分。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>RMSE {rmse:.4g}, bias {bias:.3g} and R² {r2:.2f} on {count:,} held-out rows. The {confidence:g}% intervals hold {coverage:.1f}% of them.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在 {count:,} 个留出的行上，RMSE 为 {rmse:.4g}，偏差为 {bias:.3g}，R² 为 {r2:.2f}。{confidence:g}% 区间包含其中的 {coverage:.1f}%。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>The secondary variables are not used, so they made no difference.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未使用辅助变量，因此它们没有影响。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>The soft data made no clear difference.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>软数据没有带来明显差别。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>The soft data helped.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>软数据有帮助。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>Kriging with the hard rows alone did better.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>仅用硬数据的克里金效果更好。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>Against kriging, the CRPS of hard rows and limits changes by {change:+.1%} ± {margin:.1%}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>与克里金相比，硬数据和限值的 CRPS 变化 {change:+.1%} ± {margin:.1%}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>Against kriging, the CRPS changes by {change:+.1%} ± {margin:.1%}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>与克里金相比，CRPS 变化 {change:+.1%} ± {margin:.1%}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>Every row is hard, so BME is kriging here.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有行都是硬数据，因此这里的 BME 即为克里金。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>The log score of the counts is {log_score:.3f}. Nearer 0 is better.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>计数的对数得分为 {log_score:.3f}。越接近 0 越好。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>There are too few hard rows to compare with kriging.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>硬数据太少，无法与克里金比较。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>The intervals are too narrow. Leave COVARIANCE and MODEL blank to fit the model to these data.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>区间过窄。请将 COVARIANCE 和 MODEL 留空，以便用这些数据拟合模型。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>The intervals are too narrow. Check the rows that surprised the model most, or try another TRANSFORM.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>区间过窄。请检查最出乎模型意料的行，或尝试其他 TRANSFORM。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>The predictions are no better than the mean of the data (R² is below zero).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>预测并不比数据的均值更好（R² 小于零）。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>The secondary variables made no clear difference.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>辅助变量没有带来明显差别。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>The secondary variables helped.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>辅助变量有帮助。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>The variable alone did better.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>只用该变量效果更好。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>With them, the CRPS changes by {change:+.1%} ± {margin:.1%}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>使用它们后，CRPS 变化 {change:+.1%} ± {margin:.1%}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/crossvalidate.py" />
   <source>Held-out errors, in standard deviations</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留出误差（以标准差为单位）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>Explore and aggregate observations</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>探索与汇总观测数据</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>Shows the distribution of the values, the series of stations and the map of one time, and averages each station's rows by period.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>显示数值的分布、各站点的序列和某一时间的地图，并按时段对各站点的记录求平均。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>Statistics and charts use one number for each soft row. The averages stay soft: a day with a non-detect among its hours becomes an interval, ready for the next step.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>统计和图表对每行软数据只取一个数值。平均值仍是软数据：若某天的小时数据中有未检出值，该天即成为区间，可直接用于下一步。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>a stamp opens its measurement</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间戳是测量的开始</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>a stamp closes it, as in hour-ending data</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间戳是测量的结束，如按小时末记录的数据</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>Average by period</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按时段平均</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>Such as 6 hours, 1 day, 1 week, 1 month or 1 year; a number where time is a number. Blank for no averaging.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>如 6 hours、1 day、1 week、1 month 或 1 year；时间为数字时填数字。留空则不求平均。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>Minimum data capture (%)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最低数据捕获率（%）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>Periods with a smaller share of their samples are left out. Air quality rules often ask for 75.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>样本比例低于此值的时段将被排除。空气质量规范通常要求 75。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>Time to show</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>要显示的时间</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>The nearest sampled time, or period, is shown. Blank for the one with most rows.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>显示最接近的采样时间或时段。留空则取行数最多的一个。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>Offset from UTC (hours)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>相对 UTC 的时差（小时）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>Added to each stamp before averaging, so that days are local days: -5 for New York. Stamps that state a zone are read as UTC; leave it 0 for stamps in local time.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>求平均前加到每个时间戳上，使日期为当地日期：纽约为 -5。带时区的时间戳按 UTC 读取；时间戳已是当地时间时请保持为 0。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>Stamps</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间戳</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>With 'end', midnight counts towards the day before.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>选“end”时，午夜计入前一天。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>Sampling step</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>采样间隔</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>The time between samples when none is missing, for the data capture. Blank for the commonest.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无缺测时相邻样本的时间间隔，用于计算数据捕获率。留空则取最常见的间隔。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>Stations to draw</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>要绘制的站点</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>Up to 12 names, parted by commas or semicolons. Blank for the six with most rows.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>至多 12 个名称，以逗号或分号分隔。留空则取行数最多的六个。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>Period means</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时段均值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>A row for each station and period. Without a period, a row for each observation.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个站点和时段一行。未设时段时，每个观测一行。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>Stations</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>站点</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>Each station with its statistics.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各站点及其统计量。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>Values at one time</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>某一时间的值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>The rows of the time to show.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所显示时间的各行。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>Statistics</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>统计量</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>A row for the values and one for their logarithms.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数值一行，其对数一行。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>{count:,} soft row(s) made from rasters are left out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已排除 {count:,} 行由栅格生成的软数据。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>{count:,} station name(s) occur at several places. Each is put at the mean of its places.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个站点名称出现在多个位置，各自置于其位置的平均处。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>Mean {mean:.4g}, sd {sd:.4g}, median {median:.4g}, from {min:.4g} to {max:.4g}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>均值 {mean:.4g}，标准差 {sd:.4g}，中位数 {median:.4g}，范围 {min:.4g} 至 {max:.4g}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>In statistics and charts, {count:,} soft row(s) count as their mean, and a non-detect as half its limit (or the limit, among negative values).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在统计和图表中，{count:,} 行软数据按其均值计，未检出值按检出限的一半计（数据含负值时按检出限计）。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>In statistics, {count:,} repeat(s) of a place and time are averaged.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在统计中，{count:,} 个位置和时间重复的记录已取平均。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>Under the logarithm, {count:,} value(s) of zero or less count as {epsilon:.4g}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>取对数时，{count:,} 个小于或等于零的值按 {epsilon:.4g} 计。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>Averaging by period needs a TIME field.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按时段平均需要 TIME 字段。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>UTC_OFFSET needs dates, and the time field holds numbers. Set it to 0.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>UTC_OFFSET 需要日期，而时间字段是数字。请将其设为 0。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>Averaged {rows:,} rows into {count:,} means of a station and period, each dated by the period's start.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已将 {rows:,} 行平均为 {count:,} 个站点与时段的均值，各以时段起点标记时间。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>close</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>结束</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>open</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>开始</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>Stamps are shifted by {hours:g} hours, and {verb} their measurement.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间戳平移 {hours:g} 小时，并表示测量的{verb}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>Data capture expects a sample every {step:.6g} (days, or the unit of time).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数据捕获率按每 {step:.6g}（天或时间单位）一个样本计算。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>No period reaches MIN_CAPTURE; the best has {best:.0%}. Lower it, or set SAMPLING_STEP.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有时段达到 MIN_CAPTURE；最高为 {best:.0%}。请降低该值，或设置 SAMPLING_STEP。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>Left out {count:,} mean(s) with a data capture under {least:g}%.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已排除 {count:,} 个数据捕获率低于 {least:g}% 的均值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>{count:,} mean(s) rest on under 75% of their samples. Set MIN_CAPTURE to leave them out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个均值所依据的样本不足 75%。设置 MIN_CAPTURE 可将其排除。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>{count:,} mean(s) are soft. Pass the fields value, sd, lower and upper to the next step.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个均值是软数据。请把字段 value、sd、lower 和 upper 传给下一步。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>AT_TIME needs a TIME field.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>AT_TIME 需要 TIME 字段。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>AT_TIME takes one time.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>AT_TIME 只接受一个时间。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>There is no row at AT_TIME. The nearest time is {time}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>AT_TIME 处没有记录。最近的时间是 {time}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>SERIES takes at most {limit} stations.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>SERIES 至多接受 {limit} 个站点。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/explore.py" />
   <source>SERIES names '{name}', which is no station. The first are: {names}. Check STATION.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>SERIES 中的“{name}”不是站点。前几个站点为：{names}。请检查 STATION。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Fit a covariance</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>拟合协方差</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Measures how alike values are by distance and time lag, and fits a covariance model to that.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按距离和时间滞后度量数值的相似程度，并据此拟合协方差模型。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Choose a layer and a field, and run. Several models are fitted and compared, and the report draws them over the experimental variogram. Pass the model file on to a map.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>选择图层和字段后即可运行。将拟合并比较多个模型，报告把它们绘在实验变异函数上。可将模型文件传给制图步骤。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>To steer the fit, set the number of structures or their family, or type a model to start from. With the method 'none', a typed model is drawn as it is.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>若要干预拟合，可设置结构数或函数族，或输入一个初始模型。方法选“none”时，按原样绘制输入的模型。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>maximum likelihood, which needs no lag classes and uses soft rows in full</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最大似然，无需划分滞后组，并充分利用软数据</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>a weighted fit to the experimental variogram, as in gstat</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对实验变异函数加权拟合，同 gstat</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>only the experimental variogram, and any given model as it is</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>只计算实验变异函数，给定的模型保持原样</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>whichever fits best</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>取拟合最好的</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>a rough field</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>粗糙的场</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>a rough field, with no correlation past the range</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>粗糙的场，变程以外不相关</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>a very smooth field</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>非常光滑的场</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>a fairly smooth field (smoothness 1.5)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>较光滑的场（光滑度 1.5）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Method</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>方法</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>How the sills and ranges are found.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>如何求得基台值和变程。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Nested structures</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>套合结构数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>How many structures with a range to fit beside the nugget. Blank to choose automatically.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>除块金外，拟合多少个带变程的结构。留空则自动选择。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Family</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>函数族</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>The shape of the structures in space; for one place, in time.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各结构在空间上的形状；只有一个位置时则为时间上的形状。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Covariance to start from</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>初始协方差</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Such as nugget(0.05) + spherical(0.6, 900): partial sills, and practical ranges in metres. Add angle=45, ratio=0.5 (degrees clockwise from north) for anisotropy, and * time_exponential(5) for time. The families are kept, and the numbers are fitted.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>如 nugget(0.05) + spherical(0.6, 900)：偏基台值和以米计的有效变程。各向异性可加 angle=45, ratio=0.5（自北顺时针的度数），时间可加 * time_exponential(5)。函数族保持不变，只拟合数值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Allow anisotropy</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>允许各向异性</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Whether an automatic fit by likelihood may let the range depend on direction.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>自动似然拟合是否可以让变程随方向变化。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Harden soft rows, as BMEGUI does</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>像 BMEGUI 那样硬化软数据</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Takes each soft row as one exact number. That biases the covariance, so use it only to compare.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>把每行软数据当作一个精确数值。这会使协方差产生偏差，请仅用于比较。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Experimental variogram</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>实验变异函数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>A row for each lag class: its pairs, semivariance and covariance, and the model's.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个滞后组一行：点对数、半方差、协方差及模型值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Covariance formula</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协方差公式</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>{count:,} soft row(s) made from covariates are left out of the covariance.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 行由协变量生成的软数据未参与协方差的计算。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Add places or times.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请增加位置或时间。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Add places, or choose TIME.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请增加位置，或选择 TIME。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>All rows are at one place and time, so there is no variogram. {advice}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有行都在同一位置和时间，因此没有变异函数。{advice}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>All values of '{field}' are equal, so there is no covariance to fit.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”的所有值都相等，没有可拟合的协方差。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>classes end at multiples of the width, as in gstat</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各组止于组宽的整数倍，同 gstat</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>they are centred there, as in BMEGUI</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各组以组宽的整数倍为中心，同 BMEGUI</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Blank for classes that are narrow at short lags, as far as the data allow.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留空则在数据允许的范围内，让短滞后处的组较窄。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Not used where both the greatest lag and the width are given.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>同时给出最大滞后和组宽时不使用。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Greatest distance of the variogram (m)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变异函数的最大距离（米）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Blank for a third of the data's extent, or half the longest way along a network.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留空则取数据范围的三分之一，或沿网络最长路径的一半。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Width of a distance class (m)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>距离组宽（米）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Distance classes</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>距离组数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Greatest time lag of the variogram</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变异函数的最大时间滞后</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>In days for dates. Blank for a third of the data's period.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>日期以天计。留空则取数据时段的三分之一。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Width of a time class</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间组宽</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Time classes</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间组数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Lag classes</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>滞后分组</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Where classes of equal width lie.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>等宽各组的位置。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Distance that counts as the same place (m)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>视为同一位置的距离（米）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>For the variogram in time. Blank for 0, or one class where few places are visited again.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于时间变异函数。留空为 0；重访的位置很少时取一个组宽。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Time lag that counts as the same time</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>视为同一时间的时间滞后</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>For the variogram in space. Blank for 0, or enough to find pairs where few rows are simultaneous.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于空间变异函数。留空为 0；同时刻的记录很少时取足以找到点对的值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Directions</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>方向数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>How many sectors to split the variogram in space into; 1 for no split.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>把空间变异函数分成多少个扇区；1 表示不分。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>First direction</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>第一个方向</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Degrees clockwise from north. Blank for the model's long axis, or north.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>自北顺时针的度数。留空则取模型的长轴或正北。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>A typed COVARIANCE sets the structures and families. Leave STRUCTURES and FAMILY as they were, or blank it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>输入的 COVARIANCE 已确定结构和函数族。请保持 STRUCTURES 和 FAMILY 的默认值，或清空 COVARIANCE。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>The model's covariance is fitted anew. It was: {formula}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型的协方差将重新拟合。原为：{formula}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>{count:,} soft row(s) were hardened: each counts as one exact number.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 行软数据已硬化：每行按一个精确数值处理。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>In the variogram, {count:,} soft row(s) count as one draw from their joint posterior.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在变异函数中，{count:,} 行软数据按其联合后验的一次抽样计。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>{count:,} duplicate row(s) were merged with others at the same place and time.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个重复行已与同一位置和时间的其他行合并。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>There are so many pairs that a random {share:.2g}% or more of them was used.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>点对太多，因此随机使用了其中 {share:.2g}% 或更多。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>In space, rows within a time lag of {lag:.4g} are paired.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在空间上，时间滞后在 {lag:.4g} 以内的行配成点对。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>In time, rows within {distance:.4g} m are paired.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在时间上，相距 {distance:.4g} 米以内的行配成点对。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>No two rows are within the greatest lag, so the variogram is empty. Check CUTOFF, which is in metres.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有任何两行在最大滞后以内，变异函数为空。请检查 CUTOFF（单位为米）。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Fitted {count} model(s) by maximum likelihood to {rows:,} rows.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已用最大似然法对 {rows:,} 行拟合 {count} 个模型。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/fitcovariance.py" />
   <source>Fitted {count} model(s) by least squares, weighted by pairs over squared lag.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已用最小二乘法拟合 {count} 个模型，权重为点对数除以滞后的平方。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>Import BMEGUI files</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>导入 BMEGUI 文件</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>Turns a BMEGUI data file (CSV or GeoEAS) into a point layer, and a BMEGUI river file into a line layer.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>把 BMEGUI 数据文件（CSV 或 GeoEAS）转换为点图层，把 BMEGUI 河流文件转换为线图层。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>Rows of types 0 to 4 fill the fields value, sd, lower and upper, which every BME algorithm here reads. Columns are found by their names; the log says which was taken for what.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>类型 0 至 4 的行会填入字段 value、sd、lower 和 upper，这里的每个 BME 算法都能读取。各列按名称识别，日志会说明各列的用途。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>The column's name, or its number from 1. Blank to find it by its name.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>列名，或从 1 起的列号。留空则按名称查找。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>CRS of the coordinates</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>坐标所用的参照系</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>Data file</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数据文件</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>CSV with a header row, or GeoEAS text.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>带表头的 CSV，或 GeoEAS 文本。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>Data (*.csv *.txt *.dat);;All files (*)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数据 (*.csv *.txt *.dat);;所有文件 (*)</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>River file</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>河流文件</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>Rows of x,y. NaN,NaN ends each reach, and the last row is the outlet.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每行为 x,y。每个河段以 NaN,NaN 结束，最后一行是出水口。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>CSV (*.csv *.txt);;All files (*)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>CSV (*.csv *.txt);;所有文件 (*)</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>BMEGUI's files state none. For longitude and latitude, choose EPSG:4326.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>BMEGUI 的文件不含此信息。经纬度请选择 EPSG:4326。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>The coordinates are a plane, as in BMEGUI</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>坐标为平面坐标，同 BMEGUI</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>Instead of a CRS: one unit counts as a metre, even a degree. Use it for a local grid, or to reproduce BMEGUI's numbers.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>代替坐标参照系：一个单位（即使是度）按一米计。适用于局部网格，或用于重现 BMEGUI 的结果。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>X column</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>X 列</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>Y column</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Y 列</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>Time column</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间列</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>Station ID column</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>站点 ID 列</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>Data type column</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数据类型列</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>Value columns</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数值列</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>The column of values, or those of Val1 to Val4 in order, parted by commas.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数值所在的列，或依次为 Val1 至 Val4 的各列，以逗号分隔。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>Date of time 0</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间 0 对应的日期</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>Where time counts days, such as 1999-12-31. The layer then holds dates.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于时间以天计的情况，如 1999-12-31。图层中将保存日期。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>The rows of the data file.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数据文件中的各行。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>River</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>河流</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>A line for each reach of the river file, drawn towards the outlet.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>河流文件的每个河段对应一条线，朝出水口方向绘制。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>Outlet</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>出水口</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>The river file's last row.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>河流文件的最后一行。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>Choose a data file in INPUT, a river file in RIVER, or both.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请在 INPUT 中选择数据文件，或在 RIVER 中选择河流文件，或两者都选。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>BMEGUI's files state no CRS. Either choose one in CRS (EPSG:4326 for longitude and latitude), or tick PLANE to count one unit as a metre, as BMEGUI does.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>BMEGUI 的文件不含坐标参照系。请在 CRS 中选择一个（经纬度为 EPSG:4326），或勾选 PLANE，像 BMEGUI 那样把一个单位当作一米。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>the type must be 0 (hard), 1 (uniform), 2 (Gaussian), 3 (triangular) or 4 (truncated Gaussian).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>类型必须是 0（硬数据）、1（均匀）、2（高斯）、3（三角）或 4（截断高斯）。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>'{file}' has no row with a place and a value.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{file}”中没有同时具有位置和数值的行。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>Read {count:,} rows from '{file}': {kinds}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>从“{file}”读取了 {count:,} 行：{kinds}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>{count:,} row(s) have no place or no value. They are kept, and later steps skip them.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 行没有位置或数值。这些行予以保留，后续步骤会跳过。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>uniform</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>均匀</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>Read {count:,} reaches from '{file}'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>从“{file}”读取了 {count:,} 个河段。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>Left out {count:,} reach(es) of a single vertex.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已排除 {count:,} 个只有一个顶点的河段。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importbmegui.py" />
   <source>The river file ends without an outlet, so the direction of flow will be taken from its lines.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>河流文件末尾没有出水口，因此流向将由其中的线判断。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importstations.py" />
   <source>Import a wide station table</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>导入站点宽表</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importstations.py" />
   <source>Turns a table with a column for each station, or for each date or year, into points with one row for each measurement.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>把每个站点一列，或每个日期、年份一列的表格，转换为每次测量一行的点数据。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importstations.py" />
   <source>The result has the fields station, time and value, and keeps the other columns of the table and of the station list. The log says which column was taken for what.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>结果含有字段 station、time 和 value，并保留该表和站点列表的其他列。日志会说明各列的用途。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importstations.py" />
   <source>Blank to find it by its name.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留空则按名称查找。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importstations.py" />
   <source>Wide table</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>宽表</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importstations.py" />
   <source>A row for each time and a column for each station, or the other way round.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个时间一行、每个站点一列，或者相反。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importstations.py" />
   <source>Station list</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>站点列表</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importstations.py" />
   <source>Points, or a table with longitude and latitude. Not needed if the wide table has the places.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>点数据，或带经纬度的表格。宽表已含位置时不需要。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importstations.py" />
   <source>Keep only this substance</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>只保留此物质</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importstations.py" />
   <source>Such as PM2.5, where a column says what each row measures. Blank keeps all.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>如 PM2.5，适用于有一列说明各行所测物质的情形。留空则全部保留。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importstations.py" />
   <source>Station code in the list</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>列表中的站点代码</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importstations.py" />
   <source>Blank takes the field that matches most stations of the wide table.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留空则取与宽表站点匹配最多的字段。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importstations.py" />
   <source>Date or time</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>日期或时间</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importstations.py" />
   <source>Time of day</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时刻</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importstations.py" />
   <source>For dates that can be read two ways, such as %d/%m/%Y.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于有两种读法的日期，如 %d/%m/%Y。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importstations.py" />
   <source>A row for each cell that is filled.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个非空单元格一行。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importstations.py" />
   <source>Layer '{layer}' has no points, and no columns of longitude and latitude. Give a list that has them in STATIONS. For other coordinates, load it with Add Delimited Text Layer.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”没有点，也没有经纬度列。请在 STATIONS 中给出含有这些信息的列表。若是其他坐标，请用“添加分隔文本图层”加载。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importstations.py" />
   <source>{count:,} row(s) have no place. They are kept, and later steps skip them.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 行没有位置。它们被保留，后续步骤会跳过。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/importstations.py" />
   <source>Made {count:,} rows for {stations:,} station(s).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已为 {stations:,} 个站点生成 {count:,} 行。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>Splits observations into a broad pattern in space and time, the trend, and what is left, the residual.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>把观测分解为时空上的总体格局（趋势）和剩余部分（残差）。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>The exponential method is BMEGUI's: the means of the stations and of the times are each smoothed, with weights exp(-lag / range) inside a radius. Radii and ranges left blank are chosen by cross-validation.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>指数法即 BMEGUI 的方法：分别平滑各站点的均值和各时间的均值，半径内的权重为 exp(-滞后 / 变程)。留空的半径和变程由交叉验证选定。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>Trend and residual are on the scale of the transform. Pass the model on, and estimation removes the trend and adds it back.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>趋势和残差均处于变换后的尺度。把模型传给后续步骤，估计时会先去除趋势再加回。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>a regression on the covariates</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对协变量回归</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>each counts as what it is</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各按其本来的形式处理</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>each is replaced by one number, as in BMEGUI</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各用一个数值代替，同 BMEGUI</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>Blank to choose it by cross-validation.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留空则由交叉验证选定。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>Nothing as far as this, or farther, counts.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>达到或超过此距离的数据不参与计算。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>A weight falls to 37% over this lag.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>经过此滞后，权重降至 37%。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>The form of the trend.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>趋势的形式。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>Search radius in space (m)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>空间搜索半径（米）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>Smoothing range in space (m)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>空间平滑变程（米）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>Search radius in time</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间搜索半径</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>Smoothing range in time</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间平滑变程</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>Season</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>周期</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>The length of a pattern that repeats, such as 1 year, 1 week, 24 hours or a number. It makes the smoothing cyclic, and adds two harmonics to any other method.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>重复格局的长度，如 1 year、1 week、24 hours 或一个数字。它使平滑按周期循环，并为其他方法增加两个谐波。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>Average by period first</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>先按时段平均</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>For the exponential method, where stations are not sampled together: such as 30 days, or a number.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于指数法且各站点不同步采样的情况：如 30 days 或一个数字。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>Soft rows</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>软数据</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>Hardening biases the trend where there are non-detects. Use it to reproduce BMEGUI.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有未检出值时，硬化会使趋势产生偏差。可用于重现 BMEGUI 的结果。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>A band of the trend raster for each. Blank for up to twelve of the data's times.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个时间对应趋势栅格的一个波段。留空则取数据中至多十二个时间。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>Trend raster in the data's units</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>趋势栅格采用数据的单位</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>Undo the transform. That gives a typical value, which under a log is below the mean.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>进行逆变换。得到的是典型值，在对数变换下低于均值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>Trend and residuals</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>趋势与残差</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>Every row, in order, with trend and residual. Under a transform, trend_back is the trend in the data's units.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按顺序列出每一行及其 trend 和 residual。使用变换时，trend_back 是采用数据单位的趋势。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>Trend raster</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>趋势栅格</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>The trend at every cell, with a band for each time.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个像元的趋势，每个时间一个波段。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>Station means</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>站点均值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>The raw and the smoothed mean of each station.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各站点的原始均值和平滑均值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>Time means</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间均值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>The raw and the smoothed mean at each time.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各时间的原始均值和平滑均值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>Covariates are given, but METHOD is '{method}'. Choose 'covariates', or leave them out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已给出协变量，但 METHOD 为“{method}”。请选择“covariates”，或不提供协变量。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>{parameter} needs a TIME field, and is written as 1 year or 30 days for dates, or else as a number.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{parameter} 需要 TIME 字段；对日期写作 1 year 或 30 days，否则写作数字。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>{parameters} has no effect here: it is for the exponential method, and in time needs TIME.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{parameters} 在此不起作用：它用于指数法，且时间方面的设置需要 TIME。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>The model's covariance belongs to its former trend, and is not passed on. The next step fits one.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型的协方差对应其原先的趋势，不再向后传递。下一步会重新拟合。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>Transform: {name}. Trend and residual are on that scale.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变换：{name}。趋势和残差均处于该尺度。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>are replaced, as in BMEGUI</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已被替换，同 BMEGUI</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>count as beyond the nearest value that it can</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>视为超出最近的可处理值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>{count:,} value(s) that the transform cannot take {how}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个变换无法处理的值{how}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>{count:,} soft row(s) are replaced by one number each, as in BMEGUI, which can bias the trend.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 行软数据各被一个数值代替（同 BMEGUI），这可能使趋势产生偏差。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>{count:,} soft row(s) count by their likelihood. The residual of each is its expected one.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 行软数据按其似然参与计算，各自的残差为期望残差。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>The trend removes {share:.0%} of the variance of the rows.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>趋势去除了记录方差的 {share:.0%}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>The residuals vary more than the values do. That happens when different stations are sampled at different times, so that the same pattern is counted in space and again in time. {advice}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>残差的变异比数值本身还大。当不同站点在不同时间采样时，同一格局会在空间和时间上各计一次，从而出现这种情况。{advice}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>Choose another METHOD.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请选择其他 METHOD。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>Set PERIOD, or choose another METHOD.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请设置 PERIOD，或选择其他 METHOD。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>space</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>空间</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>What was left blank in {axis} was chosen by cross-validation, from {count} tries.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{axis}上留空的设置由交叉验证从 {count} 次尝试中选定。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>In {axis} the rows are so many that they were pooled in cells of {size:.4g}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{axis}上的记录过多，已按大小为 {size:.4g} 的单元合并。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>Those cells are wider than the radius or range, so the trend is smoother than was asked for.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这些单元比半径或变程更宽，因此趋势比所要求的更光滑。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/meantrend.py" />
   <source>No station has another within reach, so nothing is smoothed in space. SPACE_RADIUS and SPACE_RANGE are in metres, also for degrees.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有站点在其他站点的作用范围内，因此空间上未作平滑。即使坐标为度，SPACE_RADIUS 和 SPACE_RANGE 也以米计。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>The largest part of the model: {meaning}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型中最大的部分：{meaning}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>Nearly all of the variation is noise to this model, so a map shows little but the mean.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对此模型而言，变异几乎全是噪声，因此地图显示的基本上只是均值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>There are too few pairs of rows to draw a variogram.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>点对太少，无法绘制变异函数。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>The variogram: half the mean squared difference between two rows, by how far apart they are. It rises as rows grow less alike. The dashed line is their variance, and dots well above it point to a trend. A good model follows the dots at short lags, which decide a map.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变异函数：两条记录之差平方均值的一半随间距的变化。记录越不相似，它越高。虚线为其方差，各点远高于虚线则提示存在趋势。好的模型应在决定地图的短滞后处贴合各点。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>With flow, the curve in space holds between places with no confluence between them. The dots count all pairs, so they lie above it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>考虑水流时，空间曲线适用于其间没有汇流点的位置。各点统计了所有点对，因此位于曲线之上。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>Hollow dots rest on fewer than {count} pairs.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>空心点所依据的点对少于 {count} 个。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>Few rows are simultaneous, so in space those within {lag} are paired.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>同时刻的记录很少，因此在空间上把相隔 {lag} 以内的记录配对。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>Few places recur, so in time those within {length} are paired.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>重复出现的位置很少，因此在时间上把相距 {length} 以内的记录配对。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>A random {share:.2g}% or more of the pairs was used.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>随机使用了 {share:.2g}% 或更多的点对。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>Under 1%</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>不足 1%</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>{share} of the variance is nugget: measurement error, or variation too fine for the data to show.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>方差中有 {share} 是块金：测量误差，或细微到数据无法显示的变异。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>{first}, and {second}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{first}，且{second}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>{share} of the variance {described}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>方差中有 {share} {described}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>is shared by all places</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>为所有位置共有</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>belongs to each place alone</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>仅属于各位置自身</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>{long} along {angle:.0f}° from north and {short} across</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>沿北偏东 {angle:.0f}° 方向 {long}、垂直方向 {short}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>{reach}, and {vertical} in depth</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{reach}，深度方向 {vertical}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>is carried downstream for about {reach}, and diluted at each confluence</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>向下游输送约 {reach}，并在每个汇流点被稀释</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>is shared within about {reach} along the river, also between branches</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>为沿河一定范围（约 {reach}）内的位置共有，包括不同支流之间</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>is shared within about {reach} over land</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>为陆上一定范围（约 {reach}）内的位置共有</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>comes in patches, whose highs and lows span about {reach}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>呈斑块状，高值区和低值区的跨度约为 {reach}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>is shared by places within about {reach}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>为一定范围（约 {reach}）内的位置共有</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>does not change with time</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>不随时间变化</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>is new at every time</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在每个时间都是新的</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>swings with a period of {period}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>以 {period} 为周期摆动</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>lasts for about {duration}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>持续约 {duration}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>{lag} units of time</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{lag} 个时间单位</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>{lag} days</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{lag} 天</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance.py" />
   <source>{lag} hours</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{lag} 小时</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance_charts.py" />
   <source>Distance along the network ({unit})</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>沿网络的距离（{unit}）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance_charts.py" />
   <source>Distance ({unit})</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>距离（{unit}）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance_charts.py" />
   <source>Time lag</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间滞后</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance_charts.py" />
   <source>Time lag (hours)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间滞后（小时）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance_charts.py" />
   <source>Time lag (days)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间滞后（天）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance_charts.py" />
   <source>Semivariance</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>半方差</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance_charts.py" />
   <source>Pairs</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>配对</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance_charts.py" />
   <source>{lag:.3g} day(s) apart</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>相隔 {lag:.3g} 天</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance_charts.py" />
   <source>lag {lag:.3g}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>滞后 {lag:.3g}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance_charts.py" />
   <source>Data</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数据</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance_charts.py" />
   <source>In time</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间上</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/covariance_charts.py" />
   <source>In space</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>空间上</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/depth.py" />
   <source>Distance along the line ({unit})</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>沿线距离（{unit}）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/depth.py" />
   <source>A section</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>断面</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/depth.py" />
   <source>The section runs from {start} to {end}. Dots are the samples within {near:,.4g} {unit} of it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>断面从 {start} 到 {end}。圆点为距断面 {near:,.4g} {unit} 以内的样本。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/depth.py" />
   <source>It shows the first of the times.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所示为第一个时间。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/depth.py" />
   <source>The line is the mean, the band its interval, and dots are the samples at that place. At most {count} profiles are shown.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>线为均值，色带为其区间，圆点为该位置的样本。最多显示 {count} 个剖面。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/depth.py" />
   <source>Distance along the ground (m)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>水平距离（米）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/depth.py" />
   <source>Difference in depth (m)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>深度差（米）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/depth.py" />
   <source>The variogram: half the mean squared difference between two rows, at about one depth (left) and at about one place (right). The line is the model's for the same pairs, and should follow the dots.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变异函数：两条记录之差平方均值的一半，左图为深度大致相同时，右图为位置大致相同时。线为模型对相同点对给出的值，应贴合各点。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/depth.py" />
   <source>Height (m)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>高度（米）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/design.py" />
   <source>Where to sample {quantity} next</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{quantity} 的下一步采样位置</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/design.py" />
   <source>Misclassified area (%)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>误分面积（%）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/design.py" />
   <source>Mean variance (working scale)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>平均方差（工作尺度）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/design.py" />
   <source>The new places</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>新位置</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/design.py" />
   <source>Blue circles are the new places, numbered by rank. Black dots are the existing stations.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>蓝色圆圈为新位置，按名次编号。黑点为现有站点。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/design.py" />
   <source>What each sample gains</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个样本的增益</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/design.py" />
   <source>Each sample's gain counts those before it. Where the curve flattens, more samples buy little.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个样本的增益都已考虑排在它之前的样本。曲线变平之后，再增加样本收效甚微。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/design.py" />
   <source>New samples</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>新样本数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/design.py" />
   <source>Rank</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>名次</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/design.py" />
   <source>Gain</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>增益</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/design.py" />
   <source>Removed so far (%)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>累计消除（%）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/design.py" />
   <source>The gains take the model as true, and each new sample as an exact value. One that turns out to be a non-detect tells less. After a round of sampling, fit the model and plan again.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>增益以模型正确、每个新样本都是精确值为前提。结果为未检出的样本提供的信息较少。每轮采样后，请重新拟合模型并再次规划。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/design.py" />
   <source>The stations that would be missed least</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>撤除后影响最小的站点</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/design.py" />
   <source>Stations given up</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>撤除的站点数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/design.py" />
   <source>Up to half of the stations are given up, in order of rank, with none added.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按名次撤除至多一半的站点，不新增站点。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/design.py" />
   <source>Change from each</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各自带来的变化</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>BME map of {quantity}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{quantity} 的 BME 地图</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>{result} of {quantity}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{quantity} 的{result}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>{result}. {meaning}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{result}。{meaning}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>The estimates</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>估计结果</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>White lines are the observed polygons.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>白线为观测的多边形。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>Black dots are exact observations.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>黑点为精确观测。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>White dots are uncertain observations, such as non-detects.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>白点为不确定的观测，如未检出值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>On the black line, the truth is as likely above {threshold:g} as below.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在黑线上，真值高于和低于 {threshold:g} 的可能性相等。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>{shown} of the {count} bands are shown.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>显示了 {count} 个波段中的 {shown} 个。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>Coordinates are in {crs}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>坐标采用 {crs}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>The median is shown first, because a small chance of very high values rules the mean: it averages {mean}, and the median {median}. Use the median for what a new sample would typically show, and the mean for averages and totals.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>先显示中位数，因为均值受小概率的极高值支配：均值平均为 {mean}，中位数平均为 {median}。若关心新样本的典型结果，请用中位数；若求平均和总量，请用均值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>The estimate of {quantity} ({result}) runs from {least} to {greatest}, and averages {average}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{quantity} 的估计值（{result}）介于 {least} 至 {greatest}，平均为 {average}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>the median</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>中位数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>the mean</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>均值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>The truth is expected to be above {threshold:g} in {share:.1%} of what was estimated.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在估计的范围中，预计有 {share:.1%} 的真值高于 {threshold:g}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>Its standard deviation is {sd} on average.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>其标准差平均为 {sd}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>BME estimates of {quantity}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{quantity} 的 BME 估计</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>The median at each target.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各目标的中位数。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>The mean at each target.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各目标的均值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>A red ring marks one above {threshold:g}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>红圈标出高于 {threshold:g} 者。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>{name} (data from {distance:,.0f} m away)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{name}（数据来自 {distance:,.0f} 米外）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>The line is the mean, and the band the {confidence:g}% interval. Dots are hard data.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>线为均值，色带为 {confidence:g}% 区间。点为硬数据。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>Bars are soft data, and arrows limits.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>竖条为软数据，箭头为限值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>The first {shown} of {count:,} targets are shown.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>显示 {count:,} 个目标中的前 {shown} 个。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>Result</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>结果</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>Least</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最小</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>Average</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>平均</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>Greatest</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最大</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>Meaning</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>含义</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>The interval has a confidence of {confidence:g}%.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>区间的置信度为 {confidence:g}%。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/estimates.py" />
   <source>All results are in the data's own units. An estimate exactly on a hard observation equals it, with no uncertainty. A nugget is variation over very short distances, so the map may step right beside such a point. The uncertainty takes the fitted covariance as true; Cross-validate checks that.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有结果均采用数据本身的单位。恰好位于硬观测上的估计等于该观测，且没有不确定性。块金是极短距离上的变异，因此地图在这类点旁可能出现跳变。不确定性以拟合的协方差正确为前提，可用“交叉验证”检验。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/explore.py" />
   <source>A first look at {quantity}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{quantity} 概览</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/explore.py" />
   <source>There are {rows:,} rows at {stations:,} station(s), of which {soft:,} are limits or uncertain. The values run from {least} to {greatest}, with a median of {median}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>共有 {rows:,} 行，来自 {stations:,} 个站点，其中 {soft:,} 行为限值或不确定值。数值从 {least} 到 {greatest}，中位数为 {median}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/explore.py" />
   <source>Rows, {kind}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>行数，{kind}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/explore.py" />
   <source>{count:,}, from {first} to {last}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个，从 {first} 到 {last}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/explore.py" />
   <source>Times</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/explore.py" />
   <source>ln {quantity}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>ln {quantity}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/explore.py" />
   <source>The line is the Gaussian with the same mean and sd. BME works best on the scale that is nearer to it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>曲线是均值和标准差相同的高斯分布。BME 在更接近它的尺度上效果最好。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/explore.py" />
   <source>Count</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>个数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/explore.py" />
   <source>Sd</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>标准差</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/explore.py" />
   <source>Skewness</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>偏度</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/explore.py" />
   <source>Kurtosis</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>峰度</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/explore.py" />
   <source>Through time</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>随时间的变化</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/explore.py" />
   <source>When the rows were sampled.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各记录的采样时间。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/explore.py" />
   <source>Station {name}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>站点 {name}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/explore.py" />
   <source>Blue dots are hard values.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>蓝点为硬数据。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/explore.py" />
   <source>Orange triangles are limits, and orange bars the bounds, or one sd, of other soft rows.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>橙色三角为限值，橙色竖条为其他软数据的上下界或一个标准差。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/explore.py" />
   <source>The mean of each station.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各站点的均值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/explore.py" />
   <source>All rows.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有行。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/explore.py" />
   <source>The values at {time}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{time} 的值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/explore.py" />
   <source>The means of the period from {time}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>自 {time} 起的时段均值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/explore.py" />
   <source>All values are equal, so any map of them will be flat.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有值都相等，因此任何地图都将是均一的。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/explore.py" />
   <source>{share:.0%} of the rows are soft, and each is drawn as one number, so the shapes below are rough. Estimation uses the soft rows as they are.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{share:.0%} 的行是软数据，且各按一个数值绘制，因此下面的形状只是粗略的。估计时按软数据的原样使用。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/explore.py" />
   <source>The values are skewed ({raw:.2f}), and their logarithms less so ({logs:.2f}). A transform such as the logarithm suits them.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数值呈偏态（{raw:.2f}），其对数的偏度较小（{logs:.2f}）。对数一类的变换适合这些数值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/explore.py" />
   <source>The values are skewed ({raw:.2f}), and a logarithm does not cure it. The square root or normal scores may suit them.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数值呈偏态（{raw:.2f}），且取对数无济于事。平方根或正态得分可能更适合。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/explore.py" />
   <source>The values are fairly symmetric (skewness {raw:.2f}), and may need no transform.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数值相当对称（偏度 {raw:.2f}），可能无需变换。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/fitcovariance.py" />
   <source>Covariance of {quantity}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{quantity} 的协方差</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/fitcovariance.py" />
   <source>The variogram</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变异函数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/fitcovariance.py" />
   <source>No covariance was fitted. The variogram shows how rows differ as they lie farther apart.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未拟合协方差。变异函数显示各行之间的差异如何随间隔增大而变化。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/fitcovariance.py" />
   <source>All of this describes what is left of the values after the transform ({transform}) and the mean trend ({trend}). Sills are partial sills on that scale. A range is the practical one, at which about 5% of the correlation is left.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>以上描述的都是数值经变换（{transform}）并去除均值趋势（{trend}）后的剩余部分。基台值是该尺度上的偏基台值。变程为有效变程，即相关性约剩 5% 之处。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/fitcovariance.py" />
   <source>The candidates</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>候选模型</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/fitcovariance.py" />
   <source>They are ranked by score. An automatic fit is their weighted mean; otherwise the first is taken.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按得分排序。自动拟合取它们的加权平均；否则取第一名。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/fitcovariance.py" />
   <source>They are ranked by misfit.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按拟合偏差排序。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/fitcovariance.py" />
   <source>The score says how well a model predicts held-out rows, against the best, and a difference under 2 means little. BIC weighs the likelihood of the data against the number of parameters: lower is better (ΔBIC is against the first). The misfit is the typical gap between curve and dots, with most weight on short lags.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>得分表示模型相对于最佳模型对留出行的预测效果，差值小于 2 时意义不大。BIC 权衡数据的似然与参数个数：越低越好（ΔBIC 相对于第一名）。拟合偏差是曲线与各点之间的典型差距，短滞后的权重最大。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/fitcovariance.py" />
   <source>Score</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>得分</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/fitcovariance.py" />
   <source>Weight (%)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>权重（%）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/fitcovariance.py" />
   <source>ΔBIC</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>ΔBIC</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/fitcovariance.py" />
   <source>Misfit (%)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>拟合偏差（%）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/fitcovariance.py" />
   <source>The best candidates, by rank, over all directions. Models that agree at short lags give nearly the same map.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按名次列出的最佳候选模型（全方向）。在短滞后处一致的模型给出的地图几乎相同。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/fitcovariance.py" />
   <source>Other views</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>其他视图</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/fitcovariance.py" />
   <source>The covariance, as BMEGUI draws it. It starts at the variance and falls. The dots are measured from the data's own mean, so where the range is long they lie below a good model by a constant amount.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按 BMEGUI 的方式绘制的协方差，从方差开始下降。各点相对数据自身的均值计算，因此变程很长时，它们会比好的模型低一个常量。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/fitcovariance.py" />
   <source>By direction, in degrees clockwise from north. If one direction rises clearly more slowly at short lags, the field is anisotropic. Differences at long lags point to a trend.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按方向绘制，单位为自北顺时针的度数。若某个方向在短滞后处上升明显较慢，则场是各向异性的。长滞后处的差异提示存在趋势。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/fitcovariance.py" />
   <source>Mixed lags: the variogram in space between rows that are also apart in time. It tests how the model joins the two.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>混合滞后：时间上也有间隔的记录之间的空间变异函数，用于检验模型如何结合时间与空间。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/map_charts.py" />
   <source>Exact</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>精确</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/map_charts.py" />
   <source>Uncertain</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>不确定</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/model.py" />
   <source>The data and their transform</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数据及其变换</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/model.py" />
   <source>Kind of row</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>记录类型</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/model.py" />
   <source>The values, with the bell curve of the same mean and spread.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各数值，以及均值和离散度与之相同的钟形曲线。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/model.py" />
   <source>On the right they are transformed. The model is fitted on that working scale.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>右图为变换后的值。模型在这一工作尺度上拟合。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/model.py" />
   <source>Only here are soft rows drawn as single numbers.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>软数据仅在此处画成单个数值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/model.py" />
   <source>Whatever was left automatic was chosen in one way. Each candidate predicted every row from the rows at other places, and was scored by its errors and its intervals, in the data's own units. The model is a mean of the candidates, in which each weighs as much as it is likely to be the best.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有设为自动的项都用同一方法选定。每个候选模型用其他位置的行预测每一行，并以数据本身的单位按其误差和区间评分。模型是各候选模型的均值，各自的权重为其成为最佳模型的可能性。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/model.py" />
   <source>In the tables below, a score of 0 is the best, and lower ones are worse. The score also judges the intervals, so the lowest RMSE need not win. These RMSEs leave out any stray rows.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在下列各表中，得分 0 为最佳，越低越差。得分也评判区间，因此 RMSE 最低者未必胜出。这些 RMSE 不含离群行。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/model.py" />
   <source>The mean trend</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>均值趋势</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/model.py" />
   <source>Trend</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>趋势</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/model.py" />
   <source>The covariance</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协方差</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/model.py" />
   <source>Places are more alike where they are alike in {names}, so those effects can differ from one part of the map to another. The curve above is for places that are equal in them.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{names} 相近的位置彼此更相似，因此这些效应在地图各处可以不同。上面的曲线针对这些量相等的位置。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/model.py" />
   <source>This run held no rows out. To measure its accuracy, use Cross-validate.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>本次运行没有留出任何行。若要衡量精度，请使用“交叉验证”。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/model.py" />
   <source>an uncertain row counts only by how far its range is missed</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>不确定的行只按预测偏离其范围的程度计算</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/model.py" />
   <source>this is without the secondary variables</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>此结果未使用辅助变量</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/model.py" />
   <source>When each of {count:,} rows was held out and predicted from other places, the typical error (RMSE) was {rmse}, against {plain} for their plain average{remarks}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>将 {count:,} 行逐一留出并由其他位置预测时，典型误差（RMSE）为 {rmse}，而用其简单平均值预测时为 {plain}{remarks}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/model.py" />
   <source>Held-out RMSE</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留出 RMSE</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/model.py" />
   <source>Score against the best</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>相对最佳的得分</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/model.py" />
   <source>{trend}; {names} on a logarithmic scale</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{trend}；{names} 取对数尺度</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/model.py" />
   <source>{name}, per unit</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{name}（每单位）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/model.py" />
   <source>The effects were fitted together with the covariance, and their uncertainty is part of every interval. They are on the working scale. For a numeric covariate, the effect is its average slope over the data. For a class, it is the difference from the average place.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各效应与协方差一同拟合，其不确定性已计入每个区间。它们位于工作尺度上。对数值协变量，效应是其在数据范围内的平均斜率；对类别，效应是与平均位置之差。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/model.py" />
   <source>Covariate</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协变量</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/model.py" />
   <source>Effect</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>效应</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/model.py" />
   <source>90% interval from</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>90% 区间：从</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/model.py" />
   <source>to</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>至</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/model.py" />
   <source>What each covariate adds to the mean, with its 90% interval. The ticks mark where there are data.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各协变量对均值的贡献及其 90% 区间。短刻线标出有数据之处。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/observation_charts.py" />
   <source>Interval</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>区间</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/observation_charts.py" />
   <source>Posterior density</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>后验密度</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/rivers.py" />
   <source>{quantity} along the rivers</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>沿河的 {quantity}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/rivers.py" />
   <source>Dots are the stations. Places close on the map share information only if they are close by water.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>点为站点。地图上相近的位置，只有沿水道也相近时才共享信息。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/rivers.py" />
   <source>The time shown is {time}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所示时间为 {time}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/rivers.py" />
   <source>Length of river above {threshold:g}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>超过 {threshold:g} 的河长</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/rivers.py" />
   <source>All lengths are in km. The expected length adds up each stretch times its probability of being above the threshold, and is the best single figure. 'Above' and 'below' hold with {confidence:g}% confidence. The undecided rest is where more samples would help most.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>长度均以千米计。期望长度是各短段长度与其超过阈值的概率之积的总和，是最好的单一指标。“高于”和“低于”在 {confidence:g}% 的置信度下成立。其余未定的部分是增加采样最有帮助之处。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/rivers.py" />
   <source>all</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>全部</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/rivers.py" />
   <source>Length</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>长度</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/rivers.py" />
   <source>Expected above</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>预期高于</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/rivers.py" />
   <source>Above</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>高于</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/rivers.py" />
   <source>Undecided</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未定</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/rivers.py" />
   <source>Below</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>低于</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/rivers.py" />
   <source>The first {shown} of {count:,} rows are shown. The output 'Length above the threshold' has all.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>显示 {count:,} 行中的前 {shown} 行。输出“超过阈值的长度”中有全部内容。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/secondary.py" />
   <source>The secondary variables</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>辅助变量</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/secondary.py" />
   <source>not used</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未使用</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/secondary.py" />
   <source>Variable</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变量</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/secondary.py" />
   <source>Correlation</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>相关系数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/secondary.py" />
   <source>Each row against the nearest row of a secondary variable, both after their transforms. The method takes the relation to be a straight line.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每一行与辅助变量中最近一行的对比，两者均已变换。本方法假定二者为直线关系。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/secondary.py" />
   <source>The covariance of all the variables has a row and a column for each: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>全部变量的协方差中，每个变量各占一行一列：{names}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>Realisations of {quantity}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{quantity} 的实现</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>The realisations</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各实现</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>The first {shown} of {count:,}, each as likely as the others to be the truth. What they share is known from the data; where they differ, it is not.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个实现中的前 {shown} 个，各自成为真实情况的可能性相同。它们的共同之处是数据所确定的，不同之处则不是。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>The black line is the threshold, {threshold:g}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>黑线为阈值 {threshold:g}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>Over {count:,} realisations, {quantity} averages {mean}, and 90% of their averages lie from {low} to {high}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在 {count:,} 个实现中，{quantity} 平均为 {mean}，90% 的实现的平均值介于 {low} 至 {high}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>The map as a whole</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>整幅地图</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>Mean over the cells</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各像元的均值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>Mean along the rivers</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>沿河流的均值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>Share of cells above {threshold:g}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>超过 {threshold:g} 的像元比例</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>Measure</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>指标</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>Band</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>波段</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>5th percentile</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>第 5 百分位数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>95th percentile</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>第 95 百分位数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>These are taken over the realisations. Percentiles need a hundred or more to be steady.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这些统计量基于各实现计算。百分位数需要一百个以上的实现才稳定。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>{confidence:g}% interval {low} to {high}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{confidence:g}% 区间为 {low} 至 {high}</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>The mean of {quantity} is highest in '{top}', at {high}, and lowest in '{bottom}', at {low}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{quantity} 的均值在“{top}”最高，为 {high}；在“{bottom}”最低，为 {low}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>The mean of {quantity} is {mean}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{quantity} 的均值为 {mean}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>people</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>人</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>The amount that is expected above {threshold:g} is {amount}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>预计超过 {threshold:g} 的数量为 {amount}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>Summed over the zones, {amount} are expected above {threshold:g} on average.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各分区合计，平均预计有 {amount} 超过 {threshold:g}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>Zone means of {quantity}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{quantity} 的分区均值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>The zones</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各分区</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>The mean of each zone with its {confidence:g}% interval.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各分区的均值及其 {confidence:g}% 区间。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>It is taken along the rivers in the zone, by length.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>沿分区内的河流按长度计算。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>The highest {shown} of {count:,} zones are shown.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>显示 {count:,} 个分区中最高的 {shown} 个。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>Zone</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>分区</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>From</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>起始</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>SD</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>标准差</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>Lower</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>下限</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>Upper</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>上限</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>Chance</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>概率</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>The thin line is the threshold, {threshold:g}. Chance is the probability that the mean is above it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>细线为阈值 {threshold:g}。“概率”指均值高于阈值的概率。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>The table has the highest {shown:,} of {count:,} means.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>表中列出 {count:,} 个均值中最高的 {shown:,} 个。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>Each realisation of the field was averaged over each zone, so the intervals allow for errors that neighbouring places and times share. They take the fitted model as true; Cross-validate checks that.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>场的每个实现都在各分区上求平均，因此区间已考虑相邻位置和时间共有的误差。它们以拟合的模型正确为前提，可用“交叉验证”检验。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>How much is above {threshold:g}?</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有多少高于 {threshold:g}？</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>Hectares</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>公顷</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>Population</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>人口</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>km above</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>超标长度（km）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>Cubic metres</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>立方米</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>Share</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>比例</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/simulation.py" />
   <source>The expected amount above the threshold, and its share of the zone, each with its {confidence:g}% interval. Over a period, both are means over its times. The largest amounts come first.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>超过阈值的期望数量及其占分区的比例，各附 {confidence:g}% 区间。对一个时段，两者均为其各时间的均值。数量最大者排在最前。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/soft_data.py" />
   <source>Soft data for {quantity}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{quantity} 的软数据</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/soft_data.py" />
   <source>Which rasters say something</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>哪些栅格含有信息</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/soft_data.py" />
   <source>p is the chance of so strong a link between two unrelated fields as smooth as these. A raster is used when it is below {limit:g}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>p 是两个同样光滑但无关的场之间出现如此强关联的概率。p 小于 {limit:g} 时使用该栅格。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/soft_data.py" />
   <source>yes</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>是</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/soft_data.py" />
   <source>no</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>否</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/soft_data.py" />
   <source>Raster</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>栅格</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/soft_data.py" />
   <source>Used</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已使用</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/soft_data.py" />
   <source>No raster says anything about the observations, so no soft row was made. The map will be that of the observations alone.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有栅格能提供关于观测的信息，因此未生成软数据。地图将只基于观测。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/soft_data.py" />
   <source>{rows:,} soft rows were made from {names}. At the {count:,} observations that they were learnt from, what the rasters expect has a correlation of {r:.2f} with the values. To see whether they improve the map, use Cross-validate.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>由 {names} 生成了 {rows:,} 行软数据。在用于学习的 {count:,} 个观测处，栅格的期望值与观测值的相关系数为 {r:.2f}。若要了解它们能否改进地图，请使用“交叉验证”。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/soft_data.py" />
   <source>What they say</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>栅格提供的信息</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/soft_data.py" />
   <source>For each class of {name}, the probability of each class of {quantity}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对 {name} 的每一级，{quantity} 各级的概率。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/soft_data.py" />
   <source>The observations against what the rasters alone expect, on the working scale (transform: {name}). Orange rows are soft, and drawn at their expected value.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>观测值与仅由栅格得到的期望值的对比，采用工作尺度（变换：{name}）。橙色为软数据，按其期望值绘制。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/soft_data.py" />
   <source>The soft rows, coloured by the typical value that the rasters alone expect.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各软数据，按仅由栅格得到的典型值着色。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/soft_data.py" />
   <source>Time: {time}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间：{time}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/soft_data.py" />
   <source>How much each row counts</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每行的权重</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/soft_data.py" />
   <source>BME takes soft rows as independent evidence. What the rasters get wrong has the covariance below, so {redundancy:.3g} neighbouring rows say as much as one would alone. Each likelihood is flattened by that power.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>BME 把软数据视为独立的证据。栅格的误差具有下面的协方差，因此 {redundancy:.3g} 个相邻记录的信息只相当于单独一个。每个似然都按该幂次展平。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/soft_data.py" />
   <source>With errors this smooth, the same rasters may do more as a trend (a map's covariate rasters). Compare the two by cross-validation.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>误差如此光滑时，同样的栅格用作趋势（制图时的协变量栅格）可能更有效。请用交叉验证比较两者。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/soft_data.py" />
   <source>Probability</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>概率</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/soft_data.py" />
   <source>Expected from the rasters</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>由栅格得到的期望值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>Mean trend of {quantity}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{quantity} 的均值趋势</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>The trend removes {share:.0%} of the variance of {quantity}. The standard deviation is {before} before it and {after} after. This is measured on the rows that it was fitted to; to see whether it improves the map, use Cross-validate.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>趋势去除了 {quantity} 方差的 {share:.0%}。去除前标准差为 {before}，去除后为 {after}。这是在参与拟合的行上衡量的；若要了解它能否改进地图，请使用“交叉验证”。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>Sd of the values</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数值的标准差</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>Sd of the residuals</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>残差的标准差</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>The same, with each row's own station left out</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>同上，但留出各行所在的站点</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>Variance removed</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>去除的方差</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>Each dot is a station, averaged over its times.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个点是一个站点在其各时间上的平均。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>Each dot is a place.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个点是一个位置。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>Each dot is the mean over the stations sampled then.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个点是当时所有采样站点的均值。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>The covariates</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协变量</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>in time (days)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间上（天）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>in time</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间上</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>in space (m)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>空间上（米）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>How the smoothing was chosen</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>平滑参数的选择</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>Each station's mean, or each time's, is predicted from the others. The ring is the best try that is still a trend: shorter ranges follow single stations, which is left to estimation.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个站点或时间的均值都由其余的来预测。圆圈是仍属于趋势的最佳尝试：更短的变程会跟随单个站点，那是估计步骤的任务。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>What is left</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>剩余部分</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>Residual</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>残差</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>The line is the Gaussian with the same mean and sd.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>曲线是均值和标准差相同的高斯分布。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>A curve means that the trend misses something, and a funnel that another transform would suit better. Soft rows are orange, at their expected residual.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>呈弯曲状说明趋势有所遗漏，呈漏斗状说明其他变换更合适。软数据为橙色，位于其期望残差处。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>The terms</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各项</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>The trend is {level:.6g} plus, for each term, its coefficient times (the term minus its mean).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>趋势等于 {level:.6g} 加上各项的系数与（该项减去其均值）之积。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>x and y are kilometres east and north of the middle of the data.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>x 和 y 是自数据中心向东和向北的千米数。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>t counts from {time}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>t 从 {time} 起算。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>Term</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>项</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>Coefficient</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>系数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>Raw mean</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>原始均值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>Raw means</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>原始均值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>Range</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变程</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>Radius</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>半径</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/trend.py" />
   <source>Error when left out (RMS)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留出误差（均方根）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>Cross-validation of {quantity}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{quantity} 的交叉验证</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>The outcome</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>结论</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>The predictions</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>预测结果</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>Left: each held-out row; good predictions lie on the line. Right: how often intervals of each confidence hold the truth; below the line they are too narrow, and above it too wide.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>左图：每个留出的行；好的预测位于线上。右图：各置信度的区间包含真值的频率；位于线下说明区间过窄，位于线上方说明过宽。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>Standardised errors, positive where the prediction is too high. A pattern points to a missing trend.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>标准化误差，预测偏高处为正。若呈现格局，则提示遗漏了趋势。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>Kriging, hard rows alone</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>克里金（仅硬数据）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>Without secondary variables</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>不用辅助变量</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>BME</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>BME</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>Predicted less observed. Best at 0.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>预测值减观测值。0 为最佳。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>In the data's units. Large errors count most.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>采用数据的单位。大的误差影响最大。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>1 is perfect; 0 is no better than the mean.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>1 为完美；0 表示不比均值好。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>Errors over their standard deviations. Best at 0.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>误差除以其标准差。0 为最佳。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>Best at 1. Above it, the uncertainty is understated.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>1 为最佳。大于 1 表示不确定性被低估。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>Best at {confidence:g}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{confidence:g} 为最佳。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>The error of the whole distribution, in the data's units. Lower is better.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>整个分布的误差，采用数据的单位。越低越好。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>After the transform.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变换之后。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>That the value is within its stated bounds. Higher is better.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数值位于所述界限内的概率。越高越好。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>The mean logarithm of the probability given to what was observed. Nearer 0 is better.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>赋予实际观测结果的概率的平均对数。越接近 0 越好。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>Hard rows and limits together</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>硬数据与限值合计</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>Hard rows</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>硬数据</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>Soft rows, against their means</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>软数据（与其均值比较）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>Counts, against their rates</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>计数（与其率比较）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>Limits and wide intervals</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>限值和宽区间</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>Values and predictions beyond a limit count as at it, so non-detects are scored with the rest. This is the fair comparison: the hard rows alone are picked by their values, which flatters kriging.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>超出限值的数值和预测都按限值计，因此未检出值与其余数据一同评分。这才是公平的比较：硬数据是按其数值筛选出来的，单看它们对克里金有利。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>A soft row's own uncertainty adds to its error. The standardised scores allow for it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>软数据自身的不确定性会加大其误差。标准化得分已考虑这一点。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>Observed</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>观测值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>Predicted</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>预测值</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>Standardised error</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>标准化误差</translation>
  </message>
  <message>
   <location filename="../../processing/bme/reports/validation.py" />
   <source>These rows surprised the model most. Check them for errors in the data.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这些行最出乎模型的意料。请检查其数据是否有误。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/sampledesign.py" />
   <source>Where to sample next</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>下一步采样位置</translation>
  </message>
  <message>
   <location filename="../../processing/bme/sampledesign.py" />
   <source>Chooses the places where new samples would improve a BME map most, from the same data and model.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>根据相同的数据和模型，选出新样本最能改善 BME 地图的位置。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/sampledesign.py" />
   <source>They lie anywhere in the area, on a network, or among candidates. Each has a rank and the gain expected of it. For a smaller budget, take the first few.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这些位置可以在区域内任意处、网络上或候选点中。每个位置都有名次和期望增益。预算较少时，取前几个即可。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/sampledesign.py" />
   <source>It can also rank the existing stations that would be missed least.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>还可以对现有站点排序，找出撤除后影响最小的站点。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/sampledesign.py" />
   <source>lower the mean variance over the area, on the working scale</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>降低区域内工作尺度上的平均方差</translation>
  </message>
  <message>
   <location filename="../../processing/bme/sampledesign.py" />
   <source>lower the area that is wrongly classed as above or below the threshold</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>减小被误判为高于或低于阈值的面积</translation>
  </message>
  <message>
   <location filename="../../processing/bme/sampledesign.py" />
   <source>Number of new places</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>新位置的数量</translation>
  </message>
  <message>
   <location filename="../../processing/bme/sampledesign.py" />
   <source>How many to choose.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>要选取的数量。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/sampledesign.py" />
   <source>Goal</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>设计目标</translation>
  </message>
  <message>
   <location filename="../../processing/bme/sampledesign.py" />
   <source>What the new samples are for.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>新样本的用途。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/sampledesign.py" />
   <source>The area to be mapped. Blank for that of the mask, the network or the points.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>要制图的区域。留空则取掩膜、网络或点的范围。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/sampledesign.py" />
   <source>The area to be mapped. New places lie inside it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>要制图的区域。新位置位于其中。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/sampledesign.py" />
   <source>Candidates</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>候选点</translation>
  </message>
  <message>
   <location filename="../../processing/bme/sampledesign.py" />
   <source>The only points where a sample can be taken. Blank for anywhere in the area.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>只能在这些点采样。留空则可在区域内任意处采样。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/sampledesign.py" />
   <source>Least spacing (m)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最小间距（米）</translation>
  </message>
  <message>
   <location filename="../../processing/bme/sampledesign.py" />
   <source>Of each new place from the others and from the stations, in a straight line.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个新位置与其他新位置及各站点的直线距离。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/sampledesign.py" />
   <source>Time of sampling</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>采样时间</translation>
  </message>
  <message>
   <location filename="../../processing/bme/sampledesign.py" />
   <source>One time, to sample and map at. Blank for the data's last.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>采样和制图的单个时间。留空则取数据的最后一个时间。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/sampledesign.py" />
   <source>New places</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>新位置</translation>
  </message>
  <message>
   <location filename="../../processing/bme/sampledesign.py" />
   <source>In rank order, each with its gain and with the variance or misclassified share that remains.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按名次排列，各附其增益以及剩余的方差或误分比例。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/sampledesign.py" />
   <source>Stations missed least</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>撤除后影响最小的站点</translation>
  </message>
  <message>
   <location filename="../../processing/bme/sampledesign.py" />
   <source>The existing stations, ranked in the order in which to give them up, each with the loss.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>现有站点，按撤除的先后排序，各附损失。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/sampledesign.py" />
   <source>THRESHOLD has no effect on the goal 'uncertainty'. To use it, set GOAL to 'threshold'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>THRESHOLD 对设计目标“uncertainty”不起作用。若要使用它，请将 GOAL 设为“threshold”。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/sampledesign.py" />
   <source>The map is already all but sure of its classes, so samples gain little. Check THRESHOLD.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>地图的分类已几乎确定，因此采样的增益很小。请检查 THRESHOLD。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/sampledesign.py" />
   <source>{count:,} new sample(s) lower the expected misclassified area from {before:.2%} to {after:.2%}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个新样本使期望误分面积从 {before:.2%} 降至 {after:.2%}。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/sampledesign.py" />
   <source>{count:,} new sample(s) lower the mean variance from {before:.4g} to {after:.4g} (working scale).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个新样本使平均方差从 {before:.4g} 降至 {after:.4g}（工作尺度）。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/simulate.py" />
   <source>Simulate realisations</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>条件模拟</translation>
  </message>
  <message>
   <location filename="../../processing/bme/simulate.py" />
   <source>Draws maps that could each be the truth: they honour the hard and soft data, and are as rough as it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>生成多幅都可能是真实情况的地图：它们与硬数据和软数据一致，粗糙程度也与真实场相同。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/simulate.py" />
   <source>A BME map is smoother than the real field, and says nothing of how errors at different places go together. Run your own calculation on each realisation, and the spread of its answers is its uncertainty.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>BME 地图比真实场更光滑，也不反映不同位置误差之间的关联。对每个实现运行您自己的计算，结果的离散程度就是其不确定性。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/simulate.py" />
   <source>Each band is one realisation, in the data's own units. With several times, all the times of the first realisation come first, then those of the second.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个波段是一个实现，采用数据本身的单位。有多个时间时，先排列第一个实现的所有时间，再排列第二个实现的。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/simulate.py" />
   <source>With a river network, distance runs along the water. The realisations can then be written as lines, and the summary gives the length of river above the threshold in each.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>使用河网时，距离沿水道计算。此时各实现可写为线要素，汇总表给出每个实现中超过阈值的河流长度。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/simulate.py" />
   <source>Each realisation runs through all. Blank for up to twelve of the data's times.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个实现都涵盖所有这些时间。留空则取数据中至多十二个时间。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/simulate.py" />
   <source>Each time runs through all. Blank for about ten through the data.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个时间都遍历所有深度。留空则在数据范围内取约十个。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/simulate.py" />
   <source>A limit in the data's units. The report and the summary give the share of the map above it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>采用数据单位的限值。报告和汇总表给出地图中超过它的比例。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/simulate.py" />
   <source>Realisations</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>实现</translation>
  </message>
  <message>
   <location filename="../../processing/bme/simulate.py" />
   <source>A band for each realisation and time.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个实现和时间一个波段。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/simulate.py" />
   <source>Realisations along the rivers</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>沿河流的实现</translation>
  </message>
  <message>
   <location filename="../../processing/bme/simulate.py" />
   <source>With a network: a line for each stretch and time, with a field for each realisation.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>使用河网时：每个短段和时间一条线，每个实现一个字段。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/simulate.py" />
   <source>Summary of each band</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各波段汇总</translation>
  </message>
  <message>
   <location filename="../../processing/bme/simulate.py" />
   <source>Its realisation and time, its mean over the cells, and the share of them above the threshold. With a network, both are by length of river.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>其实现编号和时间、所有像元的均值，以及超过阈值的像元比例。使用河网时，二者均按河流长度计算。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/simulate.py" />
   <source>OUTPUT_LINES is not written, since it needs the river lines in NETWORK.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未写出 OUTPUT_LINES，因为它需要 NETWORK 中的河流线。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/simulate.py" />
   <source>No cell could be simulated. Check that the mask, the extent and any covariates overlap.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有可模拟的像元。请检查掩膜、范围和协变量是否重叠。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/simulate.py" />
   <source>{count:,} realisations at {times:,} time(s) and depth(s) of {cells:,} cells are over the limits of {bands:,} bands and {limit:,} values. Use fewer, or larger cells. For means over areas and periods, use BME in zones.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个实现、{times:,} 个时间和深度、{cells:,} 个像元，超过了 {bands:,} 个波段和 {limit:,} 个数值的上限。请减少数量或增大像元。若要求区域和时段的均值，请使用“分区 BME 估计”。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/simulate.py" />
   <source>No stretch of the network has its middle in the mask and the extent. Check their CRS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>河网中没有任何短段的中点位于掩膜和范围之内。请检查它们的 CRS。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/simulate.py" />
   <source>{count:,} of them lie outside the mask or the extent, and are left out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>其中 {count:,} 个位于掩膜或范围之外，已排除。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/simulate.py" />
   <source>{count:,} realisations of {rows:,} stretches and times are over the limit of {limit:,} values. Use fewer, or raise SPACING.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{rows:,} 个短段和时间的 {count:,} 个实现超过了 {limit:,} 个数值的上限。请减少数量，或增大 SPACING。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/simulate.py" />
   <source>OUTPUT_LINES has a field for each realisation, up to a limit of {limit:,}. Use fewer, or ask only for the summary.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>OUTPUT_LINES 中每个实现占一个字段，上限为 {limit:,} 个。请减少数量，或只输出汇总表。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>Soft data from rasters</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>由栅格生成软数据</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>Learns what rasters say about the measured quantity, and writes that as soft observations where nothing was measured.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>学习栅格对观测量所含的信息，并在未测量之处将其写成软观测。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>The result holds the observations too. Map it with the fields value, sd, lower, upper and pdf. A raster with no link to the observations adds no row, and rows whose errors are alike count for less.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>结果中也包含原观测。制图时请使用字段 value、sd、lower、upper 和 pdf。与观测无关的栅格不会增加记录，误差相似的记录权重较低。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>tables of classes, for links of any shape</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>分级表，适用于任意形式的关联</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>a line, for a model or satellite raster of the same quantity</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>直线，适用于同一量的模式或卫星栅格</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>environmental correlation that counts the prior twice; its intervals are too narrow</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>环境相关法，先验被计入两次，区间过窄</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>whichever of none, log and sqrt fits best</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在 none、log 和 sqrt 中取拟合最好的</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>Such as elevation, or a model's output. With TIME, a raster whose bands have times is one covariate that changes.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>如高程或模式输出。给出 TIME 时，波段带时间的栅格是一个随时间变化的协变量。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>How the rasters are linked to the quantity.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>栅格与观测量的关联方式。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>The scale on which the link is tested and the line fitted.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>检验关联和拟合直线所用的尺度。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>Classes of the quantity</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>观测量的分级数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>Each holds about as many observations.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每级所含的观测数大致相同。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>Classes of each covariate</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各协变量的分级数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>Places for soft data</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>软数据的位置</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>Points at which to make the rows. Blank for a lattice of raster cells.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>生成记录的点。留空则使用由栅格像元构成的格网。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>The area of the lattice. Blank for the observations' extent and a tenth more on each side.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>格网的区域。留空则取观测的范围，每侧外扩十分之一。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>Places in the lattice</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>格网中的位置数</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>At most about so many. Blank for 10,000, or fewer where there are many times.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>大致的上限。留空为 10,000，时间较多时更少。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>Times for soft data</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>软数据的时间</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>Such as 2005-01-01..2005-01-31. Blank for the times of the bands, or else of the observations.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>如 2005-01-01..2005-01-31。留空则取波段的时间，否则取观测的时间。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>Hard and soft observations</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>硬观测与软观测</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>The observations and the new soft rows, with their covariates.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>观测和新生成的软数据及其协变量。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>Layer '{layer}' already holds soft data made from rasters. Start from the observations, with all the rasters at once.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”已含有由栅格生成的软数据。请从观测数据开始，一次给出所有栅格。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>{count:,} covariates are over the limit of {limit}. If the bands are times, list them in BAND_TIMES.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个协变量超过 {limit} 个的上限。如果各波段代表时间，请在 BAND_TIMES 中列出。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>observed</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>观测</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>from the rasters</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>来自栅格</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>{count:,} observation(s) lack a covariate. They are written, but teach nothing.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个观测缺少协变量。它们会被写出，但不参与学习。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>'{name}' (field {field}) is linked to the observations (p = {chance:.2g}).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”（字段 {field}）与观测有关联（p = {chance:.2g}）。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>'{name}' (field {field}) is linked to them no more than by chance (p = {chance:.2g}).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”（字段 {field}）与观测的关联不超过随机水平（p = {chance:.2g}）。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>Made {count:,} soft rows. Map them with the fields value, sd, lower, upper and pdf.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已生成 {count:,} 行软数据。制图时请使用字段 value、sd、lower、upper 和 pdf。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>As published, each row repeats the overall distribution, which the prior already holds. The intervals of the map will be too narrow.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按已发表的方法，每行都重复了先验中已有的总体分布。地图的区间会过窄。</translation>
  </message>
  <message>
   <location filename="../../processing/bme/softdata.py" />
   <source>The errors of neighbouring rows are alike, so each counts as 1/{redundancy:.3g} of an independent one.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>相邻各行的误差相似，因此每行按独立记录的 1/{redundancy:.3g} 计。</translation>
  </message>
  <message>
   <location filename="../../processing/call.py" />
   <source>{parameter} must be a finite number.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{parameter} 必须是有限的数。</translation>
  </message>
  <message>
   <location filename="../../processing/cluster.py" />
   <source>Dask scheduler, such as tcp://host:8786 (blank: this computer)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Dask 调度器，如 tcp://host:8786（留空：本机）</translation>
  </message>
  <message>
   <location filename="../../processing/cluster.py" />
   <source>A Dask scheduler is set, but this QGIS lacks the Python package 'distributed'. Install it, or clear the address under Settings &gt; Options &gt; Processing &gt; Providers &gt; Entropia.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已设置 Dask 调度器，但此 QGIS 缺少 Python 包“distributed”。请安装该包，或在“设置 &gt; 选项 &gt; 数据处理 &gt; 提供程序 &gt; Entropia”中清除地址。</translation>
  </message>
  <message>
   <location filename="../../processing/cluster.py" />
   <source>The work goes to the Dask cluster at {address}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>计算将交给位于 {address} 的 Dask 集群。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/association.py" />
   <source>Association matrix</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>关联矩阵</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/association.py" />
   <source>Measures how strongly each pair of fields or rasters depends on each other, whatever the shape.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>度量每对字段或栅格之间的依赖强度，不论关系的形式。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/association.py" />
   <source>The measure is mutual information, which is copula entropy with its sign turned: 0 for independent variables, and greater the more one tells about the other. Strength puts it on the scale of a correlation, to read beside Pearson's and Spearman's.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所用度量是互信息，即 Copula 熵的相反数：变量独立时为 0，一个变量提供的关于另一个的信息越多，值越大。强度把它换算到相关系数的尺度，便于与 Pearson 和 Spearman 系数对照。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/association.py" />
   <source>Variables that tell much the same are grouped. Missing values are dropped pair by pair.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>信息大致相同的变量归为一组。缺失值按变量对剔除。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/association.py" />
   <source>Strength that makes a group</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>成组所需的强度</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/association.py" />
   <source>Variables are grouped while the mean strength between them is at least this.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>只要变量间的平均强度不低于此值，就归为一组。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/association.py" />
   <source>A row for each pair: a, b, mi (nats), strength, pearson, spearman, n, and a test's baseline and p.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每对一行：a、b、mi（奈特）、strength、pearson、spearman、n，以及检验的 baseline 和 p。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/association.py" />
   <source>Groups</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>分组</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/association.py" />
   <source>A row for each variable: its group, and whether it is the central one.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个变量一行：所属的组，以及是否为该组的中心变量。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/cells.py" />
   <source>An even sample of {count:,} cells is used, {share:.2g}% of all.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>使用 {count:,} 个像元的均匀样本，占全部的 {share:.2g}%。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/null_model.py" />
   <source>Chance is judged by {what}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>随机水平的判定方式：{what}。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/null_model.py" />
   <source>{names}: the pattern reaches over a large part of the data (a trend, a cycle or a long range), so tests against chance are less sure. Remove shared trends and cycles first. If the rows were only sorted, and are independent, let chance be shuffling.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{names}：其格局延伸到数据的很大部分（趋势、周期或长变程），因此随机性检验的把握较低。请先去除共同的趋势和周期。如果各行只是排过序且相互独立，请改用随机打乱。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/null_model.py" />
   <source>shuffling the rows</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>随机打乱各行</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/null_model.py" />
   <source>shifting the rasters, with opposite edges joined</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>平移栅格，对边相接</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/null_model.py" />
   <source>circular shifts in time, within each series</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在各序列内沿时间循环平移</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/null_model.py" />
   <source>circular shifts along the rows</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>沿各行循环平移</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/null_model.py" />
   <source>random fields that have each variable's own spatial covariance</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>具有各变量自身空间协方差的随机场</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/null_model.py" />
   <source>Simulating needs features in at least {least} places, or rasters.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模拟需要至少 {least} 个位置上的要素，或栅格。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/null_model.py" />
   <source>shuffling, as the rows are in the target's order (for a series, choose its time field)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>随机打乱，因为各行按目标排序（若为序列，请选择其时间字段）</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>Fields</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>字段</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>Fields that hold numbers. With no fields and no rasters chosen, all such fields are used.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数字字段。未选择字段和栅格时，使用所有数字字段。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>Categorical fields</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>分类字段</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>Fields that hold classes, as text or as codes whose order means nothing.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>保存类别的字段，可为文本或顺序无意义的代码。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>Rasters</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>栅格</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>Each band is a variable. With an input layer, they are read at its points, or within its polygons.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个波段是一个变量。有输入图层时，在其点上或多边形内读取。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>Categorical rasters</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>分类栅格</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>Rasters of classes, such as land cover.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>类别栅格，如土地覆盖。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>Significance test: replicates (0 for none)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>显著性检验：重复次数（0 为不检验）</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>How often to estimate what chance alone gives. 99 is usual. Each takes about as long as the estimate.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>估计纯随机结果的次数。通常为 99。每次耗时与估计本身相当。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>Dates or numbers. Without it, the rows are taken in the layer's order.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>日期或数字。未给出时，按图层中的顺序处理各行。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>Tells the series apart, if the layer holds several.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层含多个序列时，用于区分它们。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>What counts as chance</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>随机水平的定义</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>Unrelated variables look dependent when both are smooth in time or space. Only shuffling ignores that.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无关的变量若在时间或空间上都很光滑，也会显得相互依赖。只有随机打乱不考虑这一点。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>suited to the data</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>根据数据选择</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>slide along time, the rows or the raster</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>沿时间、各行或栅格平移</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>random fields with the same spatial covariance</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>具有相同空间协方差的随机场</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>the rows are independent of each other</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各行相互独立</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>Most raster cells</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>栅格像元数上限</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>Larger rasters are sampled evenly. 50,000 cells give an error of about 0.005 nats.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>更大的栅格会被均匀抽样。50,000 个像元的误差约为 0.005 奈特。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>For dates held as text that are ambiguous, such as %d/%m/%Y.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于有歧义的文本日期，如 %d/%m/%Y。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>Estimator</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>估计量</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>copent's formula is for comparing with published values. It is too low in general, and wrong on ties.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>copent 的公式用于与已发表的值比较。它通常偏低，且在有相同值时不正确。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>nearest neighbours on dithered ranks</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>基于抖动秩的最近邻</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>as the copent package</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>同 copent 包</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>the same with Euclidean distances</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>同上，但使用欧氏距离</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>Neighbours (k)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>近邻数（k）</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>More give a steadier estimate of weak dependence, and too low a one of strong dependence.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数值越大，对弱依赖的估计越稳定，对强依赖的估计则偏低。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>Dithers</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>抖动次数</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>The estimate is the mean of so many random ways to break ties. Blank: more for small or tied data.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>估计值是这么多种随机打破并列方式的平均。留空：数据少或并列多时取更多次。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>A table or vector layer. Leave it blank to compare rasters with each other.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>表格或矢量图层。留空则比较栅格之间的关系。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>Input layer</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>输入图层</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>Repeated rows</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>重复的行</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>Copies of a row, as a join makes them, let unrelated variables look dependent.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>行的副本（如连接产生的副本）会使无关的变量看似相互依赖。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>values that never vary within a station, place or cell count once for each</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在同一站点、位置或像元内不变的值，每处只计一次</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>rows that are equal in every variable also count once</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有变量都相等的行也只计一次</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/options.py" />
   <source>every row counts</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每一行都计入</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/pairs.py" />
   <source>{count} pair(s) have too few rows in common for an estimate, such as '{a}' and '{b}'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count} 对变量共有的行太少，无法估计，如“{a}”和“{b}”。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/pairs.py" />
   <source>In {count:,} pair(s), neither value varies within a station, place or cell, so each of those counts once. The most repeats are in '{a}' and '{b}': {repeats:,} row(s), which leaves {rows:,}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有 {count:,} 个变量对的两个值在同一站点、位置或像元内都不变，因此每处只计一次。重复最多的是“{a}”和“{b}”：重复 {repeats:,} 行，剩余 {rows:,} 行。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/repeats.py" />
   <source>{count:,} row(s) copy another in every variable, and count once.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 行在所有变量上都与另一行相同，只计一次。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/selection.py" />
   <source>A number to choose, or a test, needs a target. Give one, or leave those blank.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>指定选取个数或进行检验都需要目标。请给出目标，或将这些项留空。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/selection.py" />
   <source>The filter of correlation and VIF, on {rows:,} complete rows, removed: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>基于 {rows:,} 个完整行的相关系数与 VIF 筛选去除了：{names}。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/selection.py" />
   <source>The presences lie in few patches. The chosen variables describe those, but another map as smooth could do so too: judge by the species' ecology whether they are causes.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>出现点集中在少数斑块中。选中的变量能描述这些斑块，但其他同样平滑的地图也可能做到：请根据物种的生态学判断它们是否为原因。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/selection.py" />
   <source>Only {found} of the {count} variables asked for could be chosen.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>要求选择 {count} 个变量，只能选出 {found} 个。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/selection.py" />
   <source>Too few rows in common with the target for an estimate: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>与目标共有的行太少，无法估计：{names}。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/selection.py" />
   <source>Chosen, in order: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>依次选中：{names}。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/stations.py" />
   <source>both ways</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>双向</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/stations.py" />
   <source>neither way</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>均无</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/stations.py" />
   <source>The source and the target are both '{name}'. Choose two different fields.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>源和目标都是“{name}”。请选择两个不同的字段。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/stations.py" />
   <source>Choose another field, or use more rows.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请选择其他字段，或使用更多的行。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/stations.py" />
   <source>One step of lag is {step}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>一个滞后步长为 {step}。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/stations.py" />
   <source>'{text}' is no time step. Write 6 hours or 1 month for dates, or a number for numbers.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{text}”不是时间步长。日期请写 6 hours 或 1 month，数字请写一个数。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/stations.py" />
   <source>{count:,} of {all:,} times lie between regular steps, and are moved to the nearest. To average over longer periods instead, give a time step.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{all:,} 个时间中有 {count:,} 个位于规则步长之间，已移到最近的一步。若要按更长的时段平均，请给出时间步长。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/stations.py" />
   <source>{rows:,} rows share only {steps:,} times. If they are from several stations, choose the station field. To average them, give a time step.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{rows:,} 行只有 {steps:,} 个不同的时间。如果它们来自多个站点，请选择站点字段。若要求平均，请给出时间步长。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/stations.py" />
   <source>{count:,} row(s) share a time step with another, and are averaged with it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 行与其他行处于同一时间步，已取平均。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/stations.py" />
   <source>{gaps:,} of {span:,} time steps lack a value. They stay gaps.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{span:,} 个时间步中有 {gaps:,} 个没有值，仍保留为缺口。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/stations.py" />
   <source>Too few rows for lags up to {lag}: the longest series has {steps:,} steps. Make the longest lag {most} or less.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>行数不足以计算至 {lag} 的滞后：最长的序列有 {steps:,} 步。请把最大滞后设为 {most} 或更小。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/stations.py" />
   <source>A straight trend is removed from each series.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已从各序列中去除线性趋势。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/stations.py" />
   <source>A cycle of {steps:g} steps is removed from each series.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已从各序列中去除 {steps:g} 步的周期。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/stations.py" />
   <source>{size:g} month(s)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{size:g} 个月</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/stations.py" />
   <source>{size:.4g} day(s)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{size:.4g} 天</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/stations.py" />
   <source>{size:.4g} hour(s)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{size:.4g} 小时</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/stations.py" />
   <source>{size:.4g} minute(s)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{size:.4g} 分钟</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/stations.py" />
   <source>No result, for too few rows or a constant series: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>因行数太少或序列为常数而没有结果：{names}。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/stations.py" />
   <source>no result</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无结果</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/table_screening.py" />
   <source>Or choose the fields to use.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>或选择要使用的字段。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/table_screening.py" />
   <source>Layer '{layer}' has no field of numbers to use. Its fields are: {fields}. If the file has lines above its header, skip them when you add it (Add Delimited Text Layer).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”没有可用的数字字段。其字段为：{fields}。如果文件的表头之上还有其他行，请在添加时跳过（添加分隔文本图层）。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/table_screening.py" />
   <source>No fields were chosen, so all that hold numbers are used: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未选择字段，因此使用所有数字字段：{names}。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/table_screening.py" />
   <source>Left out as text, dates or identifiers: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>作为文本、日期或标识符被排除：{names}。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/table_screening.py" />
   <source>The last row of '{layer}' holds totals, and is left out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”的最后一行是合计，已排除。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/targets.py" />
   <source>Give only one of a target field, a target raster and a background layer.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>目标字段、目标栅格和背景图层只能给出其一。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/targets.py" />
   <source>A presence field and a study area go with presences. Leave them blank, or else the target.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>出现字段和研究区须与出现点配合使用。请将它们留空，或将目标留空。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/targets.py" />
   <source>Choose a target field or raster. Or give presences, with rasters or a background layer.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请选择目标字段或栅格。或给出出现点，并附栅格或背景图层。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/targets.py" />
   <source>Choose another target.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请选择其他目标。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/targets.py" />
   <source>{count:,} row(s) with no target are left out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已排除 {count:,} 个没有目标值的行。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/targets.py" />
   <source>The target '{name}' is taken as numbers.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>目标“{name}”按数值处理。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/targets.py" />
   <source>The target '{name}' has {classes:,} classes in {rows:,} rows, too few rows for each. If it is meant to hold numbers, correct its text. Otherwise merge classes.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>目标“{name}”在 {rows:,} 行中有 {classes:,} 个类别，每类的行数太少。如果它本应是数值，请更正其文本；否则请合并类别。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/targets.py" />
   <source>The target '{name}' is taken as {count} classes.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>目标“{name}”按 {count} 个类别处理。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/targets.py" />
   <source>As presences, the target '{name}' must hold only 1 and 0.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>作为出现数据，目标“{name}”只能包含 1 和 0。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/targets.py" />
   <source>{ones:,} presences weigh the same as {zeros:,} background points.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{ones:,} 个出现点与 {zeros:,} 个背景点的总权重相同。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/targets.py" />
   <source>If the target holds classes, say so under Advanced.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>如果目标是类别，请在高级参数中说明。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/targets.py" />
   <source>The target raster '{layer}' has several bands. Give it just one.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>目标栅格“{layer}”有多个波段。请只给出一个波段。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/targets.py" />
   <source>For presences, choose either rasters or fields. Or choose a target field.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对出现点，请选择栅格或字段之一。或选择目标字段。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/variables.py" />
   <source>Choose at least {least} field(s) or raster(s) that hold numbers.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请至少选择 {least} 个数字字段或栅格。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/variables.py" />
   <source>Choose at least {least} other(s).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请至少再选择 {least} 个。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/variables.py" />
   <source>{count} variable(s) are left out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已排除 {count} 个变量。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/variables.py" />
   <source>{variables} variable(s), {rows:,} rows.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{variables} 个变量，{rows:,} 行。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/variables.py" />
   <source>Missing values, which are dropped pair by pair: {counts}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>缺失值（按变量对剔除）：{counts}。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/variables.py" />
   <source>With only {count} rows, differences under about 0.2 nats may be chance.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>只有 {count} 行，小于约 0.2 奈特的差异可能出于偶然。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/variables.py" />
   <source>'{name}' has too few values: {count}, and an estimate takes at least {least}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”的值太少：只有 {count} 个，而估计至少需要 {least} 个。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/variables.py" />
   <source>'{name}' is constant, so it cannot depend on anything.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”是常数，不可能依赖于任何变量。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/variables.py" />
   <source>Choose an input layer and its fields, or rasters.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请选择输入图层及其字段，或选择栅格。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/variables.py" />
   <source>Rasters are read at points or within polygons, and layer '{layer}' has neither. Leave the layer out to use every cell.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>栅格在点上或多边形内读取，而图层“{layer}”两者都没有。不提供图层即可使用所有像元。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/variables.py" />
   <source>'{name}' is both a field and a raster. Choose one, or rename it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”既是字段又是栅格。请只选其一，或重命名。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/variables.py" />
   <source>That is over the limit of {limit:,} variables. Choose fewer.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>超过 {limit:,} 个变量的上限。请少选一些。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/variables.py" />
   <source>'{name}' is the target, so it is no candidate.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”是目标，不作为候选。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/variables.py" />
   <source>If the field holds text that names classes, choose it under Categorical fields.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>如果该字段是表示类别的文本，请在“分类字段”中选择它。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/variables.py" />
   <source>No point of '{layer}' lies on the rasters' data. Check its CRS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”中没有点位于栅格的数据区内。请检查其坐标参照系。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/variables.py" />
   <source>{count:,} point(s) of '{layer}' lie off the rasters' data.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”中有 {count:,} 个点位于栅格的数据区之外。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/variables.py" />
   <source>{count:,} point(s) of '{layer}' repeat a cell, and count once.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”中有 {count:,} 个点落在重复的像元中，只计一次。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/variables.py" />
   <source>No polygon of '{layer}' holds a cell with data. Check its CRS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”中没有多边形包含有数据的像元。请检查其坐标参照系。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/variables.py" />
   <source>The estimate is copent's formula with {k} neighbours, in nats.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>估计采用 copent 的公式，近邻数为 {k}，单位为奈特。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/common/variables.py" />
   <source>The estimate rests on {k} nearest neighbours among dithered ranks, in nats.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>估计基于抖动秩中的 {k} 个最近邻，单位为奈特。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/dependencetree.py" />
   <source>Dependence tree</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>依赖树</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/dependencetree.py" />
   <source>Finds the backbone of the dependence among fields or rasters, and draws it as a tree.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>找出字段或栅格之间依赖关系的主干，并绘制成树。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/dependencetree.py" />
   <source>Of all trees that join the variables, the Chow-Liu tree keeps the most mutual information. Variables that are related only through a third are not joined. An edge shows dependence, not cause.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在连接各变量的所有树中，Chow-Liu 树保留的互信息最多。仅通过第三个变量相关的变量不会相连。边表示依赖，不表示因果。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/dependencetree.py" />
   <source>Edges</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>边</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/dependencetree.py" />
   <source>A row for each edge, as in the association matrix, with its margin over the next best link.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每条边一行，内容同关联矩阵，并给出相对次优连接的优势。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/dependencetree.py" />
   <source>The tree falls into {count} parts, which have too few rows in common.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>树分为 {count} 个部分，它们之间共有的行太少。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>Mutual information (MI, in nats) is copula entropy with its sign turned. It is 0 for independent variables and grows with dependence of any shape; noise can leave it a little below 0. Strength is √(1 − exp(−2 MI)), the correlation that two Gaussian variables with that MI would have. It magnifies noise near zero: 0.02 nats is already a strength of 0.2.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>互信息（MI，单位为奈特）是 Copula 熵的相反数。变量独立时为 0，随任意形式的依赖增强而增大；噪声可能使其略小于 0。强度为 √(1 − exp(−2 MI))，即具有该互信息的两个高斯变量的相关系数。它会放大零附近的噪声：0.02 奈特已相当于 0.2 的强度。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>The baseline is the MI that chance gives on average, and p the share of replicates that reached the estimate. Each test stands alone: one unrelated pair in twenty will have p of 0.05 or less.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>基线是随机情况下的平均互信息，p 是达到估计值的重复所占的比例。各检验相互独立地解读：每二十对无关变量中会有一对的 p 不大于 0.05。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>No significance test was run. Variables that are smooth in time or space show some MI even when unrelated: set the replicates to 99 to see how much.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未进行显著性检验。在时间或空间上光滑的变量即使无关也会显示一些互信息：把重复次数设为 99 可看出有多少。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>Association of {count} variables</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count} 个变量的关联</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>The strongest dependence is between {a} and {b}: {mi:.2f} nats, a strength of {strength:.2f}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最强的依赖存在于 {a} 与 {b} 之间：{mi:.2f} 奈特，强度为 {strength:.2f}。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>Strength, with similar variables side by side as the branches join them. Boxes mark the groups.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>强度；相似的变量按树枝的连接相邻排列。方框标出各组。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>A cross marks a pair that chance can explain (p above 0.05).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>叉号表示可由随机性解释的变量对（p 大于 0.05）。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>Strongest pairs</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最强的变量对</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>The output table has all {count:,} pairs.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>输出表中有全部 {count:,} 对。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>Variables are joined while their mean strength is at least {threshold:g}. Those in a group tell much the same, so a model may need only the central one.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>只要平均强度不低于 {threshold:g}，变量就归为一组。同组变量的信息大致相同，模型可能只需要中心变量。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>Group</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>组</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>Central variable</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>中心变量</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>Members</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>成员</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>Each of these stands alone: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>以下变量各自独立成组：{names}。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>What correlation misses</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>相关系数遗漏的关系</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>The pairs whose strength most exceeds both Pearson's and Spearman's correlation.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>强度超出 Pearson 和 Spearman 相关系数最多的变量对。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>MI</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>互信息</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>Strength</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>强度</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>Baseline</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>基线</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>Margin</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>优势</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>With</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>与</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>Dependence tree of {count} variables</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count} 个变量的依赖树</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>Of all trees that join these variables, this one keeps the most mutual information: {total:.2f} nats. It starts at {root}, which shares the most with the others. An edge has no direction, and shows dependence, not cause.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在连接这些变量的所有树中，此树保留的互信息最多：{total:.2f} 奈特。它从与其他变量共有信息最多的 {root} 开始。边没有方向，表示依赖而非因果。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>The Chow-Liu tree. Each edge carries its mutual information, in nats.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Chow-Liu 树。每条边标有其互信息（奈特）。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>The margin is by how much an edge beats the next best link between the two parts that it joins.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>优势是一条边比它所连两部分之间的次优连接高出多少。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>Close calls, which other data could turn: {edges}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>差距很小、换一批数据可能改变的边：{edges}。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/association.py" />
   <source>Strength {s:.2f}, Spearman {r:.2f}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>强度 {s:.2f}，Spearman {r:.2f}</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>Variables for {target}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{target} 的变量选择</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>Chosen, {count} of {all}: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>从 {all} 个中选中 {count} 个：{names}。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>What each variable tells about the target by itself. The chosen ones are numbered in order.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各变量单独对目标提供的信息。选中的变量按顺序编号。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>Presences and background weigh the same, so 0.69 nats (ln 2) would part them perfectly.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>出现点与背景的权重相同，因此 0.69 奈特（ln 2）即可将两者完全区分。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>Correlation and VIF</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>相关系数与 VIF</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>tells more about the target</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>含有更多目标信息</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>Steps</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>步骤</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>Each step adds the variable that tells most about the target beyond those before it: its gain. So one that ranks high is passed over if it repeats a chosen one. So is one whose blanks would leave under half of the rows. A variable whose gain chance can explain is left out; to keep such variables too, set the number to choose.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每一步加入在已选变量之外对目标提供最多信息的变量：即其增益。因此，排名靠前的变量若与已选变量重复，会被跳过；空值会使剩余行数不足一半的变量也是如此。增益可由偶然解释的变量不予选入；若也要保留此类变量，请设置要选择的个数。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>Step</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>步</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>MI alone</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>单独的互信息</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>Total</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>合计</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>Ranking</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>排序</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>Similar to</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>相似于</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>For a variable that was not chosen, the gain is what it would add to all the chosen ones.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对未选中的变量，增益是它在全部已选变量之外所能增加的信息。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>has a lower VIF</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>方差膨胀因子更低</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>A variable was removed if its {kind} correlation was beyond ±{limit:g} with one that {merit}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>若某变量与另一个{merit}的变量的 {kind} 相关系数超出 ±{limit:g}，则将其去除。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>The highest VIF was removed, one at a time, until none was above {limit:g}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>逐个去除 VIF 最高的变量，直至没有变量高于 {limit:g}。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>{kind} correlations over {rows:,} rows. Those beyond the limit, and the variables that passed, are in bold.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>基于 {rows:,} 行的 {kind} 相关系数。超出限值的系数和通过筛选的变量以粗体显示。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>passed</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>通过</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>removed for its VIF</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>因 VIF 被去除</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>removed: r = {r:.2f} with {name}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已去除：与 {name} 的 r = {r:.2f}</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>VIF among all</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>全部变量中的 VIF</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>VIF after the filter</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>筛选后的 VIF</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>Outcome</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>结果</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>The variance inflation factor (VIF) is 1 / (1 − R²) of a variable's regression on the others. It is infinite (inf) if they fix it exactly. A variable that was removed for its VIF shows the value at that step. Categorical variables always pass.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>方差膨胀因子（VIF）为某变量对其他变量回归的 1 / (1 − R²)。若它完全由其他变量决定，则为无穷大（inf）。因 VIF 被去除的变量显示的是该步的值。分类变量总是通过。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>chosen</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已选</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>not chosen</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未选</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>like {name}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>类似 {name}</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>baseline (chance)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>基线（随机水平）</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/selection.py" />
   <source>Mutual information with the target (nats)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>与目标的互信息（奈特）</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/transfer.py" />
   <source>Transfer entropy between {a} and {b}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{a} 与 {b} 之间的传递熵</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/transfer.py" />
   <source>How to read it</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>如何解读</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/transfer.py" />
   <source>Transfer entropy is what one series tells about the other a lag later, beyond what that one's own latest values tell. For smooth series it rises with the lag even if they are unrelated. The baseline shows by how much: it is the same estimate with the source shifted far in time. Only the excess is evidence.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>传递熵是一个序列在另一序列自身最近的值之外，对其一个滞后之后的值所提供的信息。对光滑的序列，即使两者无关，它也会随滞后增大。基线显示增大多少：它是把源在时间上大幅平移后的同一估计。只有超出量才是证据。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/transfer.py" />
   <source>A transfer shows that one series helps to foretell the other, not that it is the cause: a third variable, a shared trend or a shared cycle can drive both.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>传递表明一个序列有助于预测另一个，并不表明它是原因：第三个变量、共同的趋势或共同的周期都可能同时驱动两者。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/transfer.py" />
   <source>{way}: a transfer, greatest at lag {lag} with {excess:.3f} nats above the baseline (p = {p:.2g} over all lags).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{way}：存在传递，在滞后 {lag} 处最大，高出基线 {excess:.3f} 奈特（所有滞后上 p = {p:.2g}）。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/transfer.py" />
   <source>{way}: no more than unrelated series would show (p = {p:.2g} over all lags).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{way}：不超过无关序列的水平（所有滞后上 p = {p:.2g}）。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/transfer.py" />
   <source>Lag</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>滞后</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/transfer.py" />
   <source>Transfer entropy</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>传递熵</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/transfer.py" />
   <source>Excess</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>超出量</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/transfer.py" />
   <source>Transfer</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>传递</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/transfer.py" />
   <source>Of {count:,} stations, {forward:,} show a transfer {way}, and {backward:,} show one {back}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在 {count:,} 个站点中，{forward:,} 个显示 {way} 的传递，{backward:,} 个显示 {back} 的传递。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/transfer.py" />
   <source>Each test allows for the search over lags. Even so, one station in twenty passes it by chance.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个检验都已考虑对滞后的搜索。即便如此，每二十个站点中仍会有一个偶然通过。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/transfer.py" />
   <source>The mean of all stations.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有站点的均值。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/transfer.py" />
   <source>Stations with the clearest excess</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>超出量最明显的站点</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/transfer.py" />
   <source>Station {name}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>站点 {name}。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/transfer.py" />
   <source>The lag that stands out, its excess and p: first {forward}, then {backward}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最突出的滞后及其超出量和 p：先是 {forward}，后是 {backward}。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/transfer.py" />
   <source>The output layer has all {count:,} stations.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>输出图层中有全部 {count:,} 个站点。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/transfer.py" />
   <source>The band is the shifted baseline, two standard deviations either way. Filled dots have p up to 0.05.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>色带为平移基线及上下各两个标准差。实心点的 p 不大于 0.05。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/transfer.py" />
   <source>shifted baseline</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>平移基线</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/transfer.py" />
   <source>Lag, in steps of {step}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>滞后（步长为 {step}）</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/reports/transfer.py" />
   <source>Transfer entropy (nats)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>传递熵（奈特）</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>Select variables</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>选择变量</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>Ranks fields or rasters by what they tell about a target, and chooses a set without redundancy.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按字段或栅格对目标所含的信息排序，并选出一组没有冗余的变量。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>The target is a number or a class, in a field or a raster. With no target, the input's points are presences, and are compared with the background.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>目标是字段或栅格中的数值或类别。没有目标时，输入点视为出现点，并与背景比较。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>The way 'collinearity' keeps all that pass a filter of correlations and variance inflation factors (VIF). It also works with no target.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>方法“collinearity”保留所有通过相关系数与方差膨胀因子（VIF）筛选的变量。没有目标时也可使用。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>Each step adds the variable that tells most beyond those already chosen, until none beats chance. In a model, the chosen fields and rasters connect straight to Maxent and to the learners.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每一步加入在已选变量之外提供信息最多的变量，直到没有变量高于随机水平。在模型中，选中的字段和栅格可直接连接到 Maxent 和各学习器。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>Samples or presences</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>样本或出现点</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>A table, points, training polygons, or occurrences as Maxent takes them. Blank for rasters alone.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>表格、点、训练多边形，或 Maxent 所用形式的出现记录。只用栅格时请留空。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>Target field</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>目标字段</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>What is to be predicted. Leave it blank for presences.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>要预测的量。对出现点请留空。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>Way to choose</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>选择方式</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>The ranking alone is the published method. It keeps variables that repeat each other.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>只按排序选择是已发表的方法，它会保留相互重复的变量。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>skip redundant variables</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>跳过冗余变量</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>take the top of the ranking</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>取排序靠前的变量</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>keep all that pass the filter of correlation and VIF</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>保留所有通过相关系数与 VIF 筛选的变量</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>Number to choose</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>选择的个数</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>Blank: as many as add something. Give a number to keep weak predictors too.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留空：选出所有有贡献的变量。给出数字可同时保留较弱的预测变量。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>A row for each variable: its rank, mi (nats), and whether it was chosen, at which step and gain.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个变量一行：名次、mi（奈特），以及是否被选中、在哪一步选中和增益。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>Correlations</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>相关系数</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>The matrix of correlations that the filter used.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>筛选所用的相关系数矩阵。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>Chosen fields</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>选中的字段</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>Chosen categorical fields</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>选中的分类字段</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>Chosen rasters</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>选中的栅格</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>Chosen categorical rasters</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>选中的分类栅格</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>Target raster</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>目标栅格</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>A raster of one band, in place of a target field.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>单波段栅格，用于代替目标字段。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>The target holds</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>目标的内容</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>Say so if classes are held as numeric codes, or presences as 1 among background as 0.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>若类别以数字代码保存，或出现点为 1、背景为 0，请在此说明。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>classes if it is text or has two values, otherwise numbers</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>文本或只有两个值时为类别，否则为数值</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>numbers</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数值</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>classes</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>类别</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>1 for presence and 0 for background, which then weigh the same</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>1 为出现，0 为背景，两者权重相同</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>Background</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>背景</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>Points, or rows with the same fields, to compare presences with. Blank: random raster cells.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于与出现点比较的点，或字段相同的行。留空：随机栅格像元。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>Greatest correlation</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>相关系数上限</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>Of two variables that correlate more, the one that tells less about the target is removed. Blank: 0.7 for the way 'collinearity', and otherwise no limit.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>两个变量的相关系数超过此值时，去除含目标信息较少的一个。留空：方法“collinearity”取 0.7，其他方法不设限。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>Greatest variance inflation factor</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>方差膨胀因子上限</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>The variable with the highest VIF is removed until none is above this. Blank: 10 for the way 'collinearity', and otherwise no limit.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>逐个去除 VIF 最高的变量，直至没有变量高于此值。留空：方法“collinearity”取 10，其他方法不设限。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>The kind that the filter limits. VIF always rests on the values.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>筛选所限制的相关系数类型。VIF 总是基于数值计算。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>of the values</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>基于数值</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>of their ranks</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>基于数值的秩</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>Least gain (nats)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最小增益（奈特）</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/selectvariables.py" />
   <source>With no number to choose, a variable must add at least this much.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未指定个数时，变量至少须带来这么多增益。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/transferentropy.py" />
   <source>Measures whether one series helps to foretell another, lag by lag and in both directions.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>逐个滞后、双向度量一个序列是否有助于预测另一个序列。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/transferentropy.py" />
   <source>Transfer entropy is what the source now tells about the target later, beyond what the target now tells. It rises with the lag even for unrelated series, so it is always given beside a baseline: the same estimate with the source shifted in time. Only the excess over that is evidence.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>传递熵是源的当前值在目标当前值之外，对目标未来值所提供的信息。即使序列无关，它也会随滞后增大，因此总是与基线一同给出：基线是把源在时间上平移后的同一估计。只有超出基线的部分才是证据。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/transferentropy.py" />
   <source>Gaps in time stay gaps. With a station field, each station gets its own result, as a layer to map.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间上的缺口保持不变。给出站点字段时，每个站点各有结果，并输出为可制图的图层。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/transferentropy.py" />
   <source>A table or points, with a row for each time.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>表格或点，每个时间一行。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/transferentropy.py" />
   <source>Source</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>源</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/transferentropy.py" />
   <source>The supposed driver, such as wind speed.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>假定的驱动因素，如风速。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/transferentropy.py" />
   <source>Target</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>目标</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/transferentropy.py" />
   <source>The supposed response, such as a concentration.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>假定的响应，如浓度。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/transferentropy.py" />
   <source>Longest lag</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最大滞后</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/transferentropy.py" />
   <source>In time steps.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>以时间步计。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/transferentropy.py" />
   <source>Transfer entropy by lag</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各滞后的传递熵</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/transferentropy.py" />
   <source>A row for each station, direction and lag: te (nats), its baseline, the excess and p.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个站点、方向和滞后一行：te（奈特）、基线、超出量和 p。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/transferentropy.py" />
   <source>Transfer entropy by station</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各站点的传递熵</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/transferentropy.py" />
   <source>A feature for each station: the lag that stands out in each direction, and which way holds.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个站点一个要素：各方向上最突出的滞后，以及成立的方向。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/transferentropy.py" />
   <source>Time step</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间步长</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/transferentropy.py" />
   <source>Such as 6 hours, 1 month, or a number. Rows in one step are averaged. Blank: the commonest step.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>如 6 hours、1 month 或一个数字。同一步内的行取平均。留空：最常见的步长。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/transferentropy.py" />
   <source>Steps of the target's past</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>目标的历史步数</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/transferentropy.py" />
   <source>How many of the target's latest values are allowed for. More need longer series.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>考虑目标最近的多少个值。越多则需要越长的序列。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/transferentropy.py" />
   <source>Remove a straight trend</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>去除线性趋势</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/transferentropy.py" />
   <source>A trend in both series can pass for a transfer.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>两个序列共有的趋势可能被误认为传递。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/transferentropy.py" />
   <source>Remove a cycle of this many steps</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>去除此步数的周期</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/transferentropy.py" />
   <source>24 for the day in hourly data, 365.25 for the year in daily data. A shared cycle misleads too.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>小时数据的日周期为 24，日数据的年周期为 365.25。共同的周期也会造成误导。</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/transferentropy.py" />
   <source>Shifts for the baseline</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>基线的平移次数</translation>
  </message>
  <message>
   <location filename="../../processing/dependence/transferentropy.py" />
   <source>The smallest possible p is 1 / (shifts + 1).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>可能的最小 p 值为 1 /（平移次数 + 1）。</translation>
  </message>
  <message>
   <location filename="../../processing/example_model.py" />
   <source>Example models</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>示例模型</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Space/time study</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时空研究</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Explores observations, fits their transform, trend and covariance, validates the model, and maps it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>探索观测数据，拟合其变换、趋势和协方差，验证模型并制图。</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>To try it, choose Plugins &gt; Entropia &gt; Load sample data, then the layer pm10, the value pm10 and the time date.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>若要试用，请选择“插件 &gt; Entropia &gt; 加载示例数据”，然后选择图层 pm10、数值 pm10 和时间 date。</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Report on the data</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数据报告</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Report on the covariance</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协方差报告</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Report on the validation</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>验证报告</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Report on the map</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>地图报告</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Maxent study with selection and tuning</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>含变量选择和调参的 Maxent 研究</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Cleans occurrences, keeps the predictors that tell something about them, tunes Maxent on spatial folds, and cuts the best model's map into classes.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>清理出现记录，保留含有信息的预测变量，在空间分折上为 Maxent 调参，并对最佳模型的地图分级。</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>To try it, choose Plugins &gt; Entropia &gt; Load sample data, then the layer occurrences, the predictors temperature, rain and noise, and the categorical predictor soil.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>若要试用，请选择“插件 &gt; Entropia &gt; 加载示例数据”，然后选择图层 occurrences、预测变量 temperature、rain 和 noise，以及分类预测变量 soil。</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Report on the selection</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变量选择报告</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Suitability</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>适宜性</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Report on the tuning</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>调参报告</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Classes</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>类别</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>{predictor}, mapped</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{predictor}（制图结果）</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Maxent on predictors mapped by BME</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>以 BME 地图为预测变量的 Maxent</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Maps two quantities that were measured at stations, and fits Maxent to occurrences with those maps as predictors.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对在站点测量的两个量制图，并以这些地图为预测变量，对出现记录拟合 Maxent。</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>To try it, choose Plugins &gt; Entropia &gt; Load sample data, then the layers stations, coast and occurrences, and the fields temperature and rain.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>若要试用，请选择“插件 &gt; Entropia &gt; 加载示例数据”，然后选择图层 stations、coast 和 occurrences，以及字段 temperature 和 rain。</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>First predictor</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>第一个预测变量</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Second predictor</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>第二个预测变量</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Report</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>报告</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Maxent study of climate change</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Maxent 气候变化研究</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Goes from a GBIF download and WorldClim or CHELSA files to the tables and figures of a paper. It cleans the records, drops correlated predictors, tunes and replicates Maxent, and projects the mean of the replicates to every scenario.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>从 GBIF 下载数据和 WorldClim 或 CHELSA 文件出发，得到论文所需的图表。它会清理记录、去除相关的预测变量、对 Maxent 调参并重复运行，再把各次重复的均值投影到每个情景。</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>To try it, choose Plugins &gt; Entropia &gt; Load sample data. In the samples' folder 'climate', take gbif.csv, the rasters of 'present', the folder 'future', and provinces.geojson as zones.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>若要试用，请选择“插件 &gt; Entropia &gt; 加载示例数据”。在示例的“climate”文件夹中，选用 gbif.csv、“present”中的栅格、“future”文件夹，并以 provinces.geojson 作为分区。</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Downloaded occurrences</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>下载的出现记录</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Present predictors</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>当前的预测变量</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Removed records</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>去除的记录</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Mean suitability</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>平均适宜性</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Spread of the replicates</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各次重复的离散度</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Response curves</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>响应曲线</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Settings compared</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所比较的设置</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Report on the model</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型报告</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Areas by scenario</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各情景的面积</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Track of the centre</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>中心迁移轨迹</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Maps</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>地图</translation>
  </message>
  <message>
   <location filename="../../processing/examples.py" />
   <source>Report on the scenarios</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>情景报告</translation>
  </message>
  <message>
   <location filename="../../processing/layers/crs.py" />
   <source>Layer '{layer}' has no CRS, so its distances are unknown. Set one under Layer Properties &gt; Source, or with Assign Projection.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”没有坐标参照系，距离未知。请在“图层属性 &gt; 源”中或用“指定投影”设置。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/crs.py" />
   <source>Feature {id} of layer '{layer}' has no place in the CRS {crs}. Check the layer's CRS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”的要素 {id} 在坐标参照系 {crs} 中没有对应位置。请检查图层的坐标参照系。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/exports.py" />
   <source>The columns are those of {export}. Taken from them: {fields}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这些列符合 {export} 的格式。从中取用：{fields}。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/__init__.py" />
   <source>ANALYTE_NAME needs the field that names the analytes. Choose it in ANALYTE.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>ANALYTE_NAME 需要标明分析物的字段。请在 ANALYTE 中选择。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/__init__.py" />
   <source>'{field}' has no analyte '{name}'. Type one of these in ANALYTE_NAME: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”中没有分析物“{name}”。请在 ANALYTE_NAME 中输入以下之一：{names}。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/__init__.py" />
   <source>Layer '{layer}' holds several analytes, told apart by {fields}: {names}. Type one of them in ANALYTE_NAME. If they are the same, list the field in IGNORE_FIELDS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”含有多种分析物，由 {fields} 区分：{names}。请在 ANALYTE_NAME 中输入其中一种。如果它们是同一种，请在 IGNORE_FIELDS 中列出该字段。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/__init__.py" />
   <source>The analyte is '{name}', according to '{field}'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>根据“{field}”，分析物为“{name}”。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/__init__.py" />
   <source>(blank)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>（空）</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/__init__.py" />
   <source>'{field}' holds flags whose meaning is not known: {flags}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”含有含义未知的标记：{flags}。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/__init__.py" />
   <source>Write &lt;, &gt; or = for a limit or a measured value, and valid or invalid for validity.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请用 &lt;、&gt; 或 = 表示限值或实测值，用 valid 或 invalid 表示有效性。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/__init__.py" />
   <source>Filter the layer to the rows that are valid, and list the field in IGNORE_FIELDS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请过滤图层，只保留有效的行，并在 IGNORE_FIELDS 中列出该字段。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/__init__.py" />
   <source>If those rows are invalid, choose the field in VALIDITY. If not, list it in IGNORE_FIELDS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>如果这些行无效，请在 VALIDITY 中选择该字段。否则，请在 IGNORE_FIELDS 中列出。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/__init__.py" />
   <source>Those rows are used as they are.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这些行按原样使用。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/__init__.py" />
   <source>'{field}' marks non-detects. If it describes VALUE, choose it in CENSORED.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”标记了未检出值。如果它描述的是 VALUE，请在 CENSORED 中选择它。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/__init__.py" />
   <source>'{field}' marks {count:,} row(s) as beyond a limit.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”将 {count:,} 行标记为超出限值。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/__init__.py" />
   <source>'{field}' marks {count:,} row(s) as invalid: {flags}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”将 {count:,} 行标记为无效：{flags}。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/__init__.py" />
   <source>UNIT_NAME needs the field that holds each row's unit. Choose it in UNIT.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>UNIT_NAME 需要保存各行单位的字段。请在 UNIT 中选择。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/__init__.py" />
   <source>Layer '{layer}' mixes units in {fields} that differ by more than a prefix: {units}. Convert the rows to one unit, or filter the layer to one.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”的 {fields} 中混用了不只是词头不同的单位：{units}。请把各行换算为同一单位，或过滤图层只保留一种单位。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/__init__.py" />
   <source>the unit is missing in {fields}, where other rows have several. Fill it in.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{fields} 中缺少单位，而其他行有多种单位。请补全。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/__init__.py" />
   <source>Values are in {unit}, according to {fields}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>根据 {fields}，数值的单位为 {unit}。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/__init__.py" />
   <source>{count:,} row(s) were converted to {unit}. Results and thresholds are in that unit; UNIT_NAME chooses another.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 行已换算为 {unit}。结果和阈值均采用该单位；可用 UNIT_NAME 另选单位。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/hours.py" />
   <source>HOUR is added to a date. Choose the field that holds the date in TIME.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>HOUR 要加到日期上。请在 TIME 中选择保存日期的字段。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/hours.py" />
   <source>'{field}' is not used. To add it to the dates, choose it in HOUR.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未使用“{field}”。若要把它加到日期上，请在 HOUR 中选择它。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/hours.py" />
   <source>'{field}' can only be added to dates that have no time of day. Check TIME.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”只能加到不带时刻的日期上。请检查 TIME。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/hours.py" />
   <source>The time of day is taken from '{field}'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时刻取自“{field}”。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/hours.py" />
   <source>{count:,} row(s) with no time of day count as midnight.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个没有时刻的行按零点处理。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/repeats.py" />
   <source>The points' heights and depths are not used, since DEPTH is blank.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>DEPTH 为空，因此未使用点的高度和深度。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/repeats.py" />
   <source>Rows that differ in '{field}' are merged. To keep them apart, choose TIME.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”不同的行已合并。若要将其分开，请选择 TIME。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/repeats.py" />
   <source>In layer '{layer}', rows at the same place and time would be merged, but '{field}' tells them apart: {labels}. Choose that field in ANALYTE and type one of these in ANALYTE_NAME, or choose it in HOUR if it is the time of day. If the rows are replicates, list it in IGNORE_FIELDS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”中位置和时间相同的行将被合并，但“{field}”表明它们不同：{labels}。请在 ANALYTE 中选择该字段，并在 ANALYTE_NAME 中输入其中之一；如果它是时刻，请在 HOUR 中选择它。如果这些行是平行样，请在 IGNORE_FIELDS 中列出该字段。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/repeats.py" />
   <source>Choose the field of depths in DEPTH.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请在 DEPTH 中选择深度字段。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/repeats.py" />
   <source>BME map and the workbench have a setting for depth. Elsewhere, select or filter the rows of one depth.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“BME 制图”和工作台有深度设置。在其他算法中，请选择或筛选同一深度的行。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/repeats.py" />
   <source>Layer '{layer}' has several depths at one place, in {fields}, and they would be averaged. {advice} To average all depths, list those fields in IGNORE_FIELDS, and remove any Z with Drop M/Z Values.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”在同一位置有多个深度（见 {fields}），它们将被平均。{advice}若要对所有深度求平均，请在 IGNORE_FIELDS 中列出这些字段，并用“丢弃 M/Z 值”去掉 Z 值。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/measurements/series.py" />
   <source>{count:,} row(s) are flagged as beyond a limit. This method takes their numbers as they stand, and leaves out those that have none, so a change of the limit can pass for a signal.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 行被标记为超出限值。本方法按原样使用其数值，并排除没有数值的行，因此限值的改变可能被误当作信号。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/missing.py" />
   <source>'{name}' holds {code} in {count:,} rows or cells, far from its other values and unlike the neighbouring ones. If it means 'no value', add {code} to MISSING, under Advanced. If it is real, end MISSING with: keep {code}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”有 {count:,} 个行或像元的值为 {code}，与其他值相差很远，也不同于相邻的值。如果它表示“无值”，请将 {code} 加入“高级”中的 MISSING。如果它是真实值，请在 MISSING 末尾写上：keep {code}</translation>
  </message>
  <message>
   <location filename="../../processing/layers/output/classes.py" />
   <source>Codes in the map: {pairs}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>地图中的代码：{pairs}。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/output/classes.py" />
   <source>Not written, since this input gives none: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>此输入不产生以下结果，因此未写出：{names}。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/output/destinations.py" />
   <source>The result would replace '{file}', which this run reads as {parameter}. Give the result another name.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>结果会覆盖“{file}”，而本次运行将它作为 {parameter} 读取。请为结果另取名称。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/output/destinations.py" />
   <source>'{file}' holds other layers ({names}), which the result would replace. Give it a file of its own.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{file}”中还有其他图层（{names}），结果会覆盖它们。请为结果使用单独的文件。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/output/feature_writer.py" />
   <source>The input's field '{old}' is kept as '{new}'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>输入的字段“{old}”保留为“{new}”。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/output/feature_writer.py" />
   <source>{output} could not be written ({cause}). Check the free space.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无法写入 {output}（{cause}）。请检查可用空间。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/output/feature_writer.py" />
   <source>{output} is the layer '{table}' of '{file}'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{output} 是“{file}”中的图层“{table}”。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/output/feature_writer.py" />
   <source>{count} text value(s) got a leading apostrophe, so spreadsheets keep them as text.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已为 {count} 个文本值加上前导撇号，以便电子表格将其保留为文本。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/output/geopackage.py" />
   <source>The result could not be written into '{file}' ({cause}). Check the free space, or choose another.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无法把结果写入“{file}”（{cause}）。请检查可用空间，或另选一个。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/output/loading.py" />
   <source>Layer '{layer}' was unticked, since it covered the result.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”遮住了结果，已取消勾选。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/output/loading.py" />
   <source>'{layer}' could not be styled: {cause}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无法为“{layer}”设置样式：{cause}</translation>
  </message>
  <message>
   <location filename="../../processing/layers/output/raster_writer.py" />
   <source>'{file}' could not be written ({cause}). Check the free space, or save it as a GeoTIFF elsewhere.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无法写入“{file}”（{cause}）。请检查可用空间，或在别处保存为 GeoTIFF。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/output/staging.py" />
   <source>Cannot write in '{folder}' ({cause}). Choose another folder.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无法写入“{folder}”（{cause}）。请选择其他文件夹。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/output/staging.py" />
   <source>'{file}' is from this run, and could not be removed.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{file}”由本次运行生成，且无法删除。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/output/staging.py" />
   <source>'{file}' could not be put back. It is kept as '{copy}'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{file}”无法恢复原位，已保留为“{copy}”。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/output/staging.py" />
   <source>The results could not be saved ({cause}).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无法保存结果（{cause}）。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/output/staging.py" />
   <source>'{file}' is a folder. Give the result a file name.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{file}”是文件夹。请为结果指定文件名。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/output/staging.py" />
   <source>'{file}' is open in QGIS or in another program, so it cannot be replaced. Remove its layer from the project or close that program, or give the result another name.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{file}”已在 QGIS 或其他程序中打开，无法替换。请从工程中移除其图层或关闭该程序，或为结果另取名称。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/output/staging.py" />
   <source>'{file}' is read-only. Make it writable, or give the result another name.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{file}”为只读。请将其设为可写，或为结果另取名称。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/output/staging.py" />
   <source>Two results would both be written to '{file}'. Give each its own file.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有两个结果都要写入“{file}”。请分别指定文件。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/output/styles.py" />
   <source>{low} to {high}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{low} 至 {high}</translation>
  </message>
  <message>
   <location filename="../../processing/layers/raster/band.py" />
   <source>Raster '{layer}' could not be read ({cause}). The file may be damaged or cut short: get it again.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无法读取栅格“{layer}”（{cause}）。文件可能已损坏或不完整，请重新获取。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/raster/band.py" />
   <source>Raster '{layer}' is not a file of values (its provider is '{provider}'). Export it as a GeoTIFF.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>栅格“{layer}”不是数值文件（其提供程序为“{provider}”）。请导出为 GeoTIFF。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/raster/band.py" />
   <source>Raster '{layer}' has no grid of its own. Add one of its sub-layers, or save it with Warp (Reproject).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>栅格“{layer}”没有自己的网格。请添加它的某个子图层，或用“变形（重投影）”保存。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/raster/band.py" />
   <source>Raster '{layer}' holds complex numbers. Convert it to real ones.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>栅格“{layer}”含有复数。请转换为实数。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/raster/cells.py" />
   <source>No cell has data in every raster; '{name}' lacks the most. Check that the rasters overlap, and that each has the right CRS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有像元在所有栅格中都有数据；“{name}”缺得最多。请检查各栅格是否重叠，以及坐标参照系是否正确。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/raster/cells.py" />
   <source>{complete:,} cells have data in every raster. {partial:,} more are left out for a gap in some; '{name}' costs the most ({lost:,}).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{complete:,} 个像元在所有栅格中都有数据。另有 {partial:,} 个因部分栅格缺值而被排除；“{name}”造成的损失最多（{lost:,}）。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/raster/names.py" />
   <source>{count} rasters are called '{name}' ({files}). Rename the layers, so that each has its own name.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有 {count} 个栅格名为“{name}”（{files}）。请重命名图层，使名称各不相同。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/raster/names.py" />
   <source>The table of names has '{name}', which is not one of: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>名称对照表中的“{name}”不属于：{names}。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/raster/names.py" />
   <source>No raster is called {missing}. The rasters given are: {given}. Add or rename the layer, or pair the names in the table of names; rasters are never matched by position.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有名为 {missing} 的栅格。已给出的栅格：{given}。请添加或重命名图层，或在名称对照表中配对；栅格从不按位置匹配。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/raster/names.py" />
   <source>Rasters that are not needed: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>不需要的栅格：{names}。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/raster/names.py" />
   <source>'{name}' can be any of the rasters {found}. Give only one of them.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”可能是栅格 {found} 中的任何一个。请只给出其中之一。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/raster/names.py" />
   <source>'{text}' is not a table of names. Write it as bio1=warm_2070; bio12=rain_2070.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{text}”不是名称对照表。请写成 bio1=warm_2070; bio12=rain_2070。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/raster/stack.py" />
   <source>Choose at least one raster for {parameter}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请为 {parameter} 至少选择一个栅格。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/raster/stack.py" />
   <source>A layer of {parameter} is missing, damaged or no raster. Check each one.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{parameter} 中有图层缺失、损坏或不是栅格。请逐一检查。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/raster/stack.py" />
   <source>The rasters have {width:,} x {height:,} cells; the limit is {limit:,}. Clip or coarsen them.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>栅格有 {width:,} x {height:,} 个像元，上限为 {limit:,}。请裁剪或降低分辨率。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/raster/stack.py" />
   <source>Raster '{layer}': band {band} is a mask, not an input.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>栅格“{layer}”：波段 {band} 是掩膜，不是输入。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/raster/stack.py" />
   <source>Raster '{layer}': {code} is taken as no-data, though undeclared (about {count:,} cells).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>栅格“{layer}”：{code} 虽未声明，仍视为无数据值（约 {count:,} 个像元）。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/raster/stack.py" />
   <source>nearest cell</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最近像元</translation>
  </message>
  <message>
   <location filename="../../processing/layers/raster/stack.py" />
   <source>bilinear</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>双线性</translation>
  </message>
  <message>
   <location filename="../../processing/layers/raster/stack.py" />
   <source>mean of its cells</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>像元平均</translation>
  </message>
  <message>
   <location filename="../../processing/layers/raster/stack.py" />
   <source>same cells, another extent</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>像元相同，范围不同</translation>
  </message>
  <message>
   <location filename="../../processing/layers/raster/stack.py" />
   <source>Raster '{layer}' is aligned to the grid of {width} x {height} cells of size {size:.6g} ({how}).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>栅格“{layer}”已对齐到 {width} x {height} 个像元、像元大小为 {size:.6g} 的网格（{how}）。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/encoding.py" />
   <source>Give its encoding in ENCODING, such as GBK, windows-1252 or UTF-16.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请在 ENCODING 中给出其编码，如 GBK、windows-1252 或 UTF-16。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/encoding.py" />
   <source>Add it as a layer with its own encoding, such as GBK or windows-1252 (Layer Properties &gt; Source &gt; Data source encoding), or save it in UTF-8.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请将其添加为图层并指定其编码，如 GBK 或 windows-1252（图层属性 &gt; 源 &gt; 数据源编码），或另存为 UTF-8。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/encoding.py" />
   <source>'{name}' is no known encoding. {advice}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”不是已知的编码。{advice}</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/encoding.py" />
   <source>'{file}' is not text in {name}. {advice}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{file}”不是 {name} 编码的文本。{advice}</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/fields.py" />
   <source>That number lies far from all other values, and is taken as a code for 'missing'. If it is real, end MISSING with: keep {code}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>该数与其他所有值相差很远，被视为表示“缺失”的代码。如果它是真实值，请在 MISSING 末尾写上：keep {code}</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/fields.py" />
   <source>'{field}': {count:,} value(s) of {codes} count as missing.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”：{count:,} 个等于 {codes} 的值视为缺失。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/fields.py" />
   <source>'{name}' can be any of {found}. Rename one of them.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”可能是 {found} 中的任何一个。请重命名其中之一。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/labels.py" />
   <source>'{field}': {count:,} value(s) spelt '{label}' count as '{usual}'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”：{count:,} 个写作“{label}”的值视为“{usual}”。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/placed.py" />
   <source>Layer '{layer}', feature {id}: {problem}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”，要素 {id}：{problem}</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/placed.py" />
   <source>'{layer}': '{x}' and '{y}' are taken as longitude and latitude, in WGS 84.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”：“{x}”和“{y}”被视为 WGS 84 的经度和纬度。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/series.py" />
   <source>No time field was given, so the rows are taken as equal steps, in the layer's order.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未给出时间字段，因此各行按图层中的顺序视为等间隔。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/series.py" />
   <source>station</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>站点</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/series.py" />
   <source>{count:,} row(s) with no {what} are left out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已排除 {count:,} 个没有{what}的行。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/table.py" />
   <source>Layer '{layer}' changed while it was being read. Run again.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”在读取期间发生了变化。请重新运行。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/table.py" />
   <source>Layer '{layer}', {count} feature(s) (first id: {id}): {problem}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”，{count} 个要素（首个 ID：{id}）：{problem}</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/table.py" />
   <source>'{field}' holds a limit such as &lt;0.5 where a number is needed.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”在需要数字之处含有 &lt;0.5 这样的限值。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/table.py" />
   <source>'{field}' is infinite. Correct it, or leave it blank.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”为无穷大。请更正或留空。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/table.py" />
   <source>{count} date range(s) in '{field}' count as their middle.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”中的 {count} 个日期范围按其中点计。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/table.py" />
   <source>Layer '{layer}' has no field '{field}'. Its fields are: {fields}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”没有字段“{field}”。其字段为：{fields}。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/table.py" />
   <source>Feature {id} of layer '{layer}' is a {kind}, not a single point. Run Centroids or Multipart to Singleparts first.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”的要素 {id} 是 {kind}，而不是单点。请先运行“质心”或“多部件转单部件”。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/text_table.py" />
   <source>'{file}' is empty.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{file}”为空。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/text_table.py" />
   <source>'{file}': {count} row(s) above the header are passed over.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{file}”：已跳过表头之上的 {count} 行。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/text_table.py" />
   <source>'{file}': a row under the header is taken as units, and passed over: {cells}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{file}”：表头下的一行被视为单位，已跳过：{cells}</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/text_table.py" />
   <source>row {row} has more cells than the header</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>第 {row} 行的单元格多于表头</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/text_table.py" />
   <source>the archive holds no table</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>压缩包中没有表格</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/text_table.py" />
   <source>'{file}' cannot be read as a table ({cause}). Correct it, or download it again.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无法把“{file}”读取为表格（{cause}）。请更正或重新下载。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/tidy_text.py" />
   <source>The workbook has the sheets {names}. Add the right one as a layer.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>该工作簿含有工作表 {names}。请将所需的工作表添加为图层。</translation>
  </message>
  <message>
   <location filename="../../processing/layers/vector/tidy_text.py" />
   <source>The header of '{file}' is on line {line}. Add the file with Add Delimited Text Layer, and have it discard the {count} line(s) above.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{file}”的表头在第 {line} 行。请用“添加分隔文本图层”添加该文件，并丢弃其上的 {count} 行。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/applytofeatures.py" />
   <source>Apply a model to features</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>将模型应用于要素</translation>
  </message>
  <message>
   <location filename="../../processing/learning/applytofeatures.py" />
   <source>Predicts each row of a layer with a Bayesian network or a neural network. Inputs are found by name.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用贝叶斯网络或神经网络预测图层的每一行。输入按名称查找。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/applytofeatures.py" />
   <source>Every row is kept, and gains 'predicted'. A class comes with 'reliability' (its probability) and a field p_&lt;class&gt; for each class; a number comes with its standard error, 'predicted_sd'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每行都会保留，并增加“predicted”。类别附有“reliability”（其概率）及每个类别的字段 p_&lt;类别&gt;；数值附有标准误“predicted_sd”。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/applytofeatures.py" />
   <source>Features</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>要素</translation>
  </message>
  <message>
   <location filename="../../processing/learning/applytofeatures.py" />
   <source>A layer or table with the model's inputs as fields.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>以模型的输入为字段的图层或表格。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/applytofeatures.py" />
   <source>Input rasters</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>输入栅格</translation>
  </message>
  <message>
   <location filename="../../processing/learning/applytofeatures.py" />
   <source>For points: read the inputs here, and not from fields.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于点：从这里而不是从字段读取输入。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/applytofeatures.py" />
   <source>True values</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>真值</translation>
  </message>
  <message>
   <location filename="../../processing/learning/applytofeatures.py" />
   <source>To test the model on samples that it was not trained on.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于在未参与训练的样本上测试模型。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/applytofeatures.py" />
   <source>The rows with their predictions.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>带有预测值的各行。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/applytofeatures.py" />
   <source>Test report</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>测试报告</translation>
  </message>
  <message>
   <location filename="../../processing/learning/applytofeatures.py" />
   <source>How the predictions meet the true values.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>预测值与真值的吻合情况。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/applytofeatures.py" />
   <source>row(s)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>行</translation>
  </message>
  <message>
   <location filename="../../processing/learning/applytofeatures.py" />
   <source>There is no test report, since no field of true values was given.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未给出真值字段，因此没有测试报告。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/applytorasters.py" />
   <source>Apply a model to rasters</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>将模型应用于栅格</translation>
  </message>
  <message>
   <location filename="../../processing/learning/applytorasters.py" />
   <source>Maps a class or a number with a Bayesian network or a neural network. Inputs are found by name.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用贝叶斯网络或神经网络绘制类别或数值。输入按名称查找。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/applytorasters.py" />
   <source>Rasters on other grids are aligned, and a raster of any size is worked in tiles.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>网格不同的栅格会被对齐，任意大小的栅格均分块处理。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/applytorasters.py" />
   <source>All the model's inputs, categorical or not, in any order.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型的全部输入，不论是否为分类变量，顺序任意。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/applytorasters.py" />
   <source>The value, or the class: by its own code if it has one, otherwise numbered from 1.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数值或类别：类别有代码时用其代码，否则从 1 起编号。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/applytorasters.py" />
   <source>Reliability</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>可靠性</translation>
  </message>
  <message>
   <location filename="../../processing/learning/applytorasters.py" />
   <source>The probability of the predicted class, or the standard error of the predicted value.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>预测类别的概率，或预测值的标准误。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/applytorasters.py" />
   <source>A band for each class.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个类别一个波段。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/applytorasters.py" />
   <source>The rasters hold no data. Check their no-data values.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>栅格中没有数据。请检查其无数据值。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/applytorasters.py" />
   <source>cell(s)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>个像元</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesnet.py" />
   <source>Train a Bayesian network classifier</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>训练贝叶斯网络分类器</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesnet.py" />
   <source>Learns classes, such as land cover or seismic facies, from labelled samples over rasters or in fields.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>从栅格上或字段中的带标签样本学习类别，如土地覆盖或地震相。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesnet.py" />
   <source>Inputs may be numbers or categories, and any may be missing. The probabilities are calibrated, and the report gives the accuracy on polygons or groups that were held out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>输入可以是数值或类别，均允许缺失。概率经过校准，报告给出在留出的多边形或组上的精度。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesnet.py" />
   <source>Pass the model to Apply a model to rasters or to features. Priors that vary by place are given there.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>把模型传给“将模型应用于栅格”或“将模型应用于要素”。随位置变化的先验在那里给出。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesnet.py" />
   <source>mixtures of Gaussians</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>高斯混合</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesnet.py" />
   <source>Gaussian if they pass a normality test, otherwise cut into bins (the published rule)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>通过正态性检验则为高斯，否则分箱（已发表的规则）</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesnet.py" />
   <source>all cut into bins</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>全部分箱</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesnet.py" />
   <source>learn a tree of links between the inputs</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>学习输入之间的树状连接</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesnet.py" />
   <source>no links between inputs</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>输入之间无连接</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesnet.py" />
   <source>Priors</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>先验</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesnet.py" />
   <source>How common each class is in the area to be mapped: forest=0.7; water=0.3, or the word equal. Left blank, they are the classes' shares of the samples.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各类别在制图区域内的常见程度：forest=0.7; water=0.3，或填 equal。留空则取各类别在样本中的比例。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesnet.py" />
   <source>Numeric inputs are</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数值输入的处理</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesnet.py" />
   <source>How numbers become nodes of the network.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数值如何成为网络的节点。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesnet.py" />
   <source>Structure</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>结构</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesnet.py" />
   <source>The class is a parent of every input anyway.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无论如何，类别都是每个输入的父节点。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesnet.py" />
   <source>Most subclasses</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>子类数上限</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesnet.py" />
   <source>A class may be a mixture of up to so many Gaussians. The data decide how many, by BIC.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>一个类别至多可由这么多个高斯分布混合而成。具体数目由数据按 BIC 决定。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesnet.py" />
   <source>Bins</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>箱数</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesnet.py" />
   <source>For numbers that are cut into bins.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于被分箱的数值。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesnet.py" />
   <source>The parts that are held out in turn.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>轮流留出的各部分。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesnet.py" />
   <source>The network has {continuous} continuous and {discrete} discrete input node(s).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>网络有 {continuous} 个连续输入节点和 {discrete} 个离散输入节点。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>Bayes update</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>贝叶斯更新</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>Turns priors into posteriors for several hypotheses, with one piece of evidence after another.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>依次利用各项证据，把多个假设的先验更新为后验。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>Each prior and likelihood is a number (0.7, 70% or 1/21), the name of a field or the name of a raster. With fields, every feature is updated; with rasters alone, every cell.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个先验和似然可以是数字（0.7、70% 或 1/21）、字段名或栅格名。使用字段时更新每个要素；只用栅格时更新每个像元。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>The pieces of evidence count as independent, given the hypothesis. A piece with a gap is passed over.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在给定假设的条件下，各项证据视为独立。有缺值的证据会被跳过。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>Likelihoods</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>似然</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>A line for each piece of evidence (or part them with |): its probability under each hypothesis, such as 0.7, 0.1. A line may start with a name and a colon.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每项证据一行（或用 | 分隔）：它在各假设下的概率，如 0.7, 0.1。行首可写名称和半角冒号。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>Hypotheses</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>假设</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>Their names: oil, dry. Left blank, they are H1, H2 and so on.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各假设的名称：oil, dry。留空则为 H1、H2 等。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>One for each hypothesis: 0.2, 0.8. The last may be left out. Left blank, they are equal.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个假设一个：0.2, 0.8。最后一个可省略。留空则各先验相等。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>The layer whose fields are named above.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>上面所写字段所在的图层。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>The layers or bands that are named above.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>上面提到的图层或波段。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>Posterior table</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>后验表</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>The features with their posteriors, or else a row for each hypothesis (over rasters, its means).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>带后验的要素；否则每个假设一行（对栅格为其均值）。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>Posterior map</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>后验图</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>For rasters: a band for each hypothesis.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于栅格：每个假设一个波段。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>Most probable hypothesis</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最可能的假设</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>For rasters: numbered from 1.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于栅格：从 1 起编号。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>Posterior of the first hypothesis</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>第一个假设的后验</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>Type the likelihoods, such as 0.7, 0.1, for 1 to {most:,} pieces of evidence.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请输入似然，如 0.7, 0.1，证据可有 1 至 {most:,} 项。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>There must be 2 to {most} hypotheses, each with its own name and its likelihood.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>必须有 2 至 {most} 个假设，各有自己的名称和似然。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>evidence {number}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>证据 {number}</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>{names} is not a number. If it is a field or a raster, give its layer.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{names} 不是数字。如果它是字段或栅格，请给出其图层。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>'{name}' is negative, which no probability is.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”为负，而概率不可能为负。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>{count:,} row(s) have none of the named values, and no posterior.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 行没有任何所指定的值，因此没有后验。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>The evidence is impossible under every hypothesis that has a prior. Check the zeros.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在所有具有先验的假设下，该证据都不可能出现。请检查其中的零。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>No case has data for its priors and evidence. Check the fields or rasters.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有任何个案具备先验和证据的数据。请检查字段或栅格。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>'{step}' is missing in {count:,} case(s), and is passed over there.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{step}”在 {count:,} 个个案中缺失，在那里被跳过。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>{count:,} case(s) have no prior, and so no posterior.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个个案没有先验，因此没有后验。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>In {count:,} case(s) the evidence rules out every hypothesis: no posterior.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在 {count:,} 个个案中，证据排除了所有假设：没有后验。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>Mean posterior: {pairs}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>平均后验：{pairs}。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/bayesupdate.py" />
   <source>Posterior: {pairs}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>后验：{pairs}。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>Find a change point</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>查找变点</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>Finds when a series of counts or measurements changed, by how much, and whether it changed at all.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>判断计数或测量值序列是否发生变化、何时变化以及变化多少。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>Give one series, a series for each station, or rasters with a band for each time. The posterior is exact. A Bayes factor above 10 is strong evidence of a change, and one below 1 speaks against it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>可给出一个序列、每个站点一个序列，或每个时间一个波段的栅格。后验是精确的。贝叶斯因子大于 10 是变化的强证据，小于 1 则不支持变化。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>A steady trend is weighed as a rival, and is no change. Values count as independent, so take out seasons first, or use yearly values.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>稳定的趋势作为竞争假设参与比较，不算作变化。各值视为独立，因此请先去除季节性，或使用年值。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>the one with the most evidence</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>取证据最强的模型</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>counts whose variance equals their mean</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>方差等于均值的计数</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>counts that vary more</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变异更大的计数</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>measurements</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>测量值</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>Series</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>序列</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>A row for each observation. Give this or rasters.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个观测一行。请给出此项或栅格。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>The count or measurement.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>计数或测量值。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>Dates or numbers. Left blank, the rows are taken in order.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>日期或数字。留空则按行的顺序。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>Each station is analysed by itself.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个站点单独分析。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>Time stack</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间堆栈</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>A band for each time, in one layer or many.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个时间一个波段，可在一个或多个图层中。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>In the bands' order: 2001..2020. Left blank, they come from the bands' dates or names.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按波段顺序：2001..2020。留空则取自波段的日期或名称。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>How the values scatter about their level.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数值围绕其水平的散布方式。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>Exposure</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>暴露量</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>For counts: the population, area or effort behind each.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于计数：各计数对应的人口、面积或调查强度。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>Credible interval (%)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>可信区间（%）</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>For the time and the levels.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于时间和水平。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>For dates held as text, such as %d/%m/%Y.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于文本形式的日期，如 %d/%m/%Y。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>Probability by time</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各时间的概率</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>The probability that the new regime starts at each time. For rasters, the cells that changed then.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>新状态始于各时间的概率。对栅格，为当时发生变化的像元。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>Changes</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变化</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>A row for each series: the time and the levels with their intervals, and the Bayes factor.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个序列一行：时间和水平及其区间，以及贝叶斯因子。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>Bayes factor</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>贝叶斯因子</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>Most probable time</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最可能的时间</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>The most probable start of the new regime, with its interval and probability. Dates are in years. It is blank where there is no evidence of a change.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>新状态最可能的起始时间，及其区间和概率。日期以年表示。没有变化证据之处为空。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>Map of the time</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变化时间图</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>Map of the evidence</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>证据图</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>log10 of the Bayes factor.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>贝叶斯因子的 log10。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>Map of the evidence of a trend</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>趋势证据图</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>log10 of the Bayes factor for a steady trend. Above 0, a trend explains the cell best.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>稳定趋势的贝叶斯因子的 log10。大于 0 表示趋势最能解释该像元。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>Map of the levels</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>水平图</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>Three bands: the shift, and the levels before and after it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>三个波段：变化量，以及变化前后的水平。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>Map of the levels' intervals</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>水平区间图</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>The lower and upper bounds before and after. It takes far longer than the other maps.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变化前后的下界和上界。耗时远多于其他图。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/changepoint.py" />
   <source>Give either INPUT with VALUE, or RASTERS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请给出 INPUT 和 VALUE，或者给出 RASTERS，二者择一。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/applying.py" />
   <source>Predicting without {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在缺少 {names} 的情况下预测。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/applying.py" />
   <source>'{name}' has a category unseen in training in {count:,} {unit}; it counts as missing.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在 {count:,} {unit}中，“{name}”含有训练时未见过的类别，按缺失处理。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/applying.py" />
   <source>'{name}' is beyond its training range, {low:.4g} to {high:.4g}, in {count:,} {unit}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在 {count:,} {unit}中，“{name}”超出训练范围 {low:.4g} 至 {high:.4g}。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/applying.py" />
   <source>That is most of them: is it in other units?</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这占了大部分：单位是否不同？</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/applying.py" />
   <source>Nothing could be predicted: '{name}' is the input that is most often missing or unknown.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无法作出任何预测：“{name}”是最常缺失或未知的输入。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/applying.py" />
   <source>{count:,} {unit} were predicted.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已预测 {count:,} {unit}。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/applying.py" />
   <source>{count:,} of them lack some input, most often '{name}', and rest on the others.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>其中 {count:,} 个缺少某些输入（多为“{name}”），依据其余输入预测。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/applying.py" />
   <source>{count:,} of them have no prior of their own, and take the model's.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>其中 {count:,} 个没有自己的先验，采用模型的先验。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/applying.py" />
   <source>{count:,} {unit} have no prediction for want of an input, most often '{name}'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} {unit}因缺少输入（多为“{name}”）而没有预测值。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/applying.py" />
   <source>By class: {counts}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按类别：{counts}。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/applying.py" />
   <source>The model has no input '{name}'. Its inputs are {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型没有输入“{name}”。其输入为 {names}。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/applying.py" />
   <source>The model needs at least one of its inputs.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型至少需要一个输入。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/applying.py" />
   <source>A neural network cannot do without {names}. Train it again, or use a Bayesian network.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>神经网络不能缺少 {names}。请重新训练，或使用贝叶斯网络。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/applying.py" />
   <source>This model predicts a number, so it takes no priors. Leave them out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>此模型预测的是数值，不接受先验。请不要提供先验。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/applying.py" />
   <source>The typed priors name none of the prior rasters. Name them, or leave one of the two out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>输入的先验未提到任何先验栅格。请写出其名称，或两者只用其一。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/assessment.py" />
   <source>Nothing could be held out, so the accuracy is unknown and the reliability is not calibrated. Add separate polygons or groups, or give a group field with more values.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无法留出任何样本，因此精度未知，可靠性也未经校准。请增加相互分开的多边形或组，或提供取值更多的分组字段。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/assessment.py" />
   <source>The accuracy leaves out {classes}: a class needs two separate samples, polygons or groups for one to be held out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>精度未计入 {classes}：一个类别需要两个分开的样本、多边形或组，才能留出其一。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/assessment.py" />
   <source>Held out: {scores}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留出检验：{scores}</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/assessment.py" />
   <source>'{field}' does not hold the model's classes, {classes}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”不包含模型的类别 {classes}。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/assessment.py" />
   <source>The model was not trained on {classes}, so it gets those rows wrong.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型未用 {classes} 训练过，因此这些行会预测错误。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/assessment.py" />
   <source>No row has both a prediction and a value in '{field}'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有同时具有预测值和“{field}”值的行。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/assessment.py" />
   <source>Against '{field}': {scores}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>与“{field}”比较：{scores}</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/assessment.py" />
   <source>RMSE {rmse:.4g}, R² {r2:.3f}, on {count:,} samples.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>RMSE {rmse:.4g}，R² {r2:.3f}，基于 {count:,} 个样本。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/assessment.py" />
   <source>balanced accuracy {share:.1%}, kappa {kappa:.3f}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>平衡精度 {share:.1%}，kappa {kappa:.3f}</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/assessment.py" />
   <source>{leading}, log loss {loss:.3f}, on {count:,} samples. Overall {accuracy:.1%} are right, against {baseline:.1%} for always naming the commonest class.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{leading}，对数损失 {loss:.3f}，基于 {count:,} 个样本。总体正确率为 {accuracy:.1%}，而总是猜最常见类别的正确率为 {baseline:.1%}。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/assessment.py" />
   <source>The model seldom or never finds {classes}, so its overall accuracy misleads. Use the probabilities in place of the predicted class, or add samples and better inputs.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型很少或从未识别出 {classes}，因此其总体精度有误导性。请用概率代替预测类别，或增加样本和更好的输入。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/change_findings.py" />
   <source>no evidence of a change</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有变化的证据</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/change_findings.py" />
   <source>moderate evidence of a change</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有中等强度的变化证据</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/change_findings.py" />
   <source>constant or too short</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>为常数或过短</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/change_findings.py" />
   <source>strong evidence of a change</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有强烈的变化证据</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/change_findings.py" />
   <source>a steady trend rather than a change</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>是稳定的趋势而非变化</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/change_findings.py" />
   <source>Model used: {models}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所用模型：{models}。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/change_findings.py" />
   <source>Strong evidence of a change in {strong:,} of {count:,} {unit}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} {unit}中有 {strong:,} 个存在强烈的变化证据。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/change_findings.py" />
   <source>A steady trend explains {count:,} {unit} better than a change.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对 {count:,} {unit}，稳定的趋势比变化更能解释数据。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/change_findings.py" />
   <source>{count:,} {unit} are constant or too short, and have no result.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} {unit}为常数或过短，没有结果。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/change_findings.py" />
   <source>The counts of {count:,} {unit} vary far more than the Poisson model allows (overdispersion), so the change may be a false alarm. Use the automatic model.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} {unit}的计数变异远大于泊松模型所允许的程度（过度离散），变化可能是误报。请使用自动模型。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/change_findings.py" />
   <source>In {count:,} {unit} with a change, successive values are alike (autocorrelation), so the evidence is overstated. Take out seasons, or average over longer periods.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在有变化的 {count:,} {unit}中，相继的值彼此相似（自相关），因此证据被夸大。请去除季节性，或按更长的时段平均。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/change_maps.py" />
   <source>{count} times, from {first} ('{a}') to {last} ('{b}').</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>共 {count} 个时间，从 {first}（“{a}”）到 {last}（“{b}”）。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/change_maps.py" />
   <source>Every cell is empty, constant or too short to hold a change. Check the rasters.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有像元都为空、为常数或过短，无法包含变化。请检查栅格。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/change_maps.py" />
   <source>cells</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>个像元</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/change_maps.py" />
   <source>A time stack needs a band for each time, and this has only one.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间堆栈需要每个时间一个波段，而这里只有一个。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/change_maps.py" />
   <source>The bands' names give no times, so they count 1, 2, 3 in the order given. Type the times to change that.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>波段名称不含时间，因此按给定顺序记为 1、2、3。可输入时间加以更改。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/change_maps.py" />
   <source>There are {bands} bands and {count} different times. Give one for each.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有 {bands} 个波段和 {count} 个不同的时间。请为每个波段给出一个时间。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/change_series.py" />
   <source>Choose the field of counts or measurements in VALUE.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请在 VALUE 中选择保存计数或测量值的字段。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/change_series.py" />
   <source>{count:,} row(s) share their time with another, and count as separate observations of it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 行与其他行的时间相同，视为该时间的独立观测。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/change_series.py" />
   <source>If they come from different places, give the station field.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>如果它们来自不同位置，请给出站点字段。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/change_series.py" />
   <source>series</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>个序列</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/change_series.py" />
   <source>'{field}' is negative in {count:,} row(s), so it is taken for a measurement and not a count. If those are codes for no data, declare them as missing values.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”在 {count:,} 行中为负，因此按测量值而非计数处理。如果那些是无数据代码，请声明为缺失值。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/change_series.py" />
   <source>the exposure '{field}' must be above zero.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>暴露量“{field}”必须大于零。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/change_series.py" />
   <source>Bayes factor {factor:.3g}: {verdict}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>贝叶斯因子 {factor:.3g}：{verdict}。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/change_series.py" />
   <source>A change most probably starts at {start} ({low} to {high}), from {before:.4g} to {after:.4g}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变化最可能始于 {start}（{low} 至 {high}），从 {before:.4g} 变为 {after:.4g}。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>Training samples</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>训练样本</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>Labelled points or polygons over the rasters, or any table that holds the inputs as fields.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>栅格上带标签的点或多边形，或以字段保存输入的任意表格。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>Field to predict</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>要预测的字段</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>Rows where it is blank are left out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>该字段为空的行将被排除。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>Every band is an input, known by its description or its layer's name. Give these or input fields.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个波段都是一个输入，以其描述或图层名称识别。请给出此项或输入字段。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>Input fields</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>输入字段</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>Fields of words count as categories. Give these or rasters.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>文字字段视为类别。请给出此项或栅格。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>Input rasters whose numbers are codes of classes.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数值为类别代码的输入栅格。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>Input fields whose numbers are codes of classes.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数值为类别代码的输入字段。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>Group field</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>分组字段</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>Samples with the same value (a well, a site, a polygon) are held out together, so that the accuracy is that on new ground. Over rasters, each polygon or patch of points is a group anyway.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>取值相同的样本（同一口井、样地或多边形）一起留出，使精度反映在新区域上的表现。在栅格上，每个多边形或成片的点本就是一组。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>Most training cells</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>训练像元数上限</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>Polygons that cover more cells are thinned evenly to about so many.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>覆盖更多像元的多边形会被均匀抽稀到大约此数。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>A Bayesian network or a neural network, as saved by them.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>由相应算法保存的贝叶斯网络或神经网络。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>Prior rasters</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>先验栅格</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>A prior probability for each class, from layers or bands that are named after the classes.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各类别的先验概率，取自以类别命名的图层或波段。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>Replace the model's priors: forest=0.7; water=0.3. Each is a number, or the name of a field or of a prior raster. One class may be left out, and takes the rest.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>替换模型的先验：forest=0.7; water=0.3。每项可以是数字、字段名或先验栅格名。可省略一个类别，它取剩余的部分。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>Table of names</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>名称对照表</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>Pairs the model's inputs with fields or rasters that are named otherwise: red=B4; nir=B5.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>把模型的输入与名称不同的字段或栅格配对：red=B4; nir=B5。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>Inputs to do without</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>不使用的输入</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>Names of inputs that you do not have. A Bayesian network works them out of its answer exactly.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>您没有的输入的名称。贝叶斯网络会把它们从结果中精确地积分掉。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>Predict only where every input has data</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>只在所有输入都有数据处预测</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>Otherwise a Bayesian network predicts from whichever inputs are there.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>否则贝叶斯网络根据现有的输入预测。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>Priors are weights</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>先验为权重</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>Scale the priors to sum to one. Otherwise priors that do not are refused, as a likely mistake.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>把先验缩放为总和为一。否则总和不为一的先验会被当作可能的错误而拒绝。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>Balanced accuracy</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>平衡精度</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>AUC, for two classes</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>AUC（两个类别时）</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/options.py" />
   <source>Root mean square error</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>均方根误差</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/terms.py" />
   <source>'{text}' cannot be a prior or a likelihood: it must be finite, and not negative.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{text}”不能作为先验或似然：必须有限且非负。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/terms.py" />
   <source>'{item}' must name one of {labels}, each only once, as in name=0.5.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{item}”必须指明 {labels} 之一，且每个只能出现一次，如 name=0.5。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/terms.py" />
   <source>'{text}' needs {count} values, one for each of {labels}. Part them with commas, or with semicolons if the numbers have decimal commas.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{text}”需要 {count} 个值，{labels} 各一个。请用逗号分隔；若数字以逗号作小数点，请用分号。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/terms.py" />
   <source>'{name}' has negative values, such as {least:g}. No probability can.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”含有负值，如 {least:g}。概率不可能为负。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/terms.py" />
   <source>The priors {priors} sum to {total:.4g}, not to one. Correct them, or tick NORMALISE to have them scaled.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>先验 {priors} 的总和为 {total:.4g}，而不是一。请更正，或勾选 NORMALISE 以自动缩放。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/terms.py" />
   <source>the rest</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>剩余部分</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/terms.py" />
   <source>Priors, scaled to sum to one: {pairs}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>缩放为总和为一的先验：{pairs}。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/terms.py" />
   <source>{names} is not a number. Give priors from fields or rasters when you apply the model.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{names} 不是数字。来自字段或栅格的先验请在应用模型时给出。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/training.py" />
   <source>Give the inputs either as RASTERS or as FIELDS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请以 RASTERS 或 FIELDS 之一给出输入。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/training.py" />
   <source>'{name}' is the target or the group, so it is no input.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”是目标或分组，不作为输入。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/training.py" />
   <source>'{target}' is learnt as a number (regression).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{target}”按数值学习（回归）。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/training.py" />
   <source>'{target}' is learnt as codes of classes. If it is an amount, set the task.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{target}”按类别代码学习。如果它是数量，请设置任务。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/training.py" />
   <source>{count:,} feature(s) with no '{field}' are each a group of their own.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个没有“{field}”的要素各自成为一组。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/training.py" />
   <source>{count:,} row(s) with no '{target}' are left out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已排除 {count:,} 个没有“{target}”的行。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/training.py" />
   <source>Fewer than two samples have a '{target}' and inputs. Check the layer.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>同时具有“{target}”和输入的样本不足两个。请检查图层。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/training.py" />
   <source>'{name}' is constant or empty in the samples, so it is left out of the model.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”在样本中为常数或为空，未纳入模型。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/training.py" />
   <source>No input varies between the samples, so there is nothing to learn from. Add others.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有输入在样本之间有变化，无从学习。请添加其他输入。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/training.py" />
   <source>{count:,} sample(s) with no data in any input are left out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已排除 {count:,} 个所有输入均无数据的样本。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/training.py" />
   <source>No sample of {classes} has data, so the model cannot predict it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{classes} 没有带数据的样本，因此模型无法预测它。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/training.py" />
   <source>{count:,} samples of {inputs} input(s).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个样本，{inputs} 个输入。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/training.py" />
   <source>They form {count:,} groups, and a group is always held out whole.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>它们构成 {count:,} 个组，每组总是整体留出。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/training.py" />
   <source>Samples are held out one by one. If neighbours are alike, give a group field.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>样本逐个留出。如果相邻样本相似，请给出分组字段。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/training.py" />
   <source>Categorical inputs: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>分类输入：{names}。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/training.py" />
   <source>{count:,} sample(s) lack some input, and are used all the same.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个样本缺少某些输入，仍予以使用。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/training.py" />
   <source>Nearly every sample has its own '{target}', so it is no field of classes.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>几乎每个样本的“{target}”都不同，因此它不是类别字段。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/training.py" />
   <source>Fewer than {least} samples of {classes}: too few to learn well.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{classes} 的样本少于 {least} 个，不足以学好。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/training_cells.py" />
   <source>Layer '{layer}' has no geometry to lay over the rasters. Use fields.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”没有可叠加到栅格上的几何图形。请使用字段。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/training_cells.py" />
   <source>{count:,} feature(s) with no label or no geometry are left out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已排除 {count:,} 个没有标签或几何图形的要素。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/training_cells.py" />
   <source>No labelled feature of '{layer}' lies on data of the rasters. Check the CRS of each.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”中没有带标签的要素位于栅格的数据区内。请检查各自的坐标参照系。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/training_cells.py" />
   <source>{count:,} feature(s) have no cell with data (first id: {id}).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个要素没有带数据的像元（首个 ID：{id}）。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/training_cells.py" />
   <source>{count:,} sample(s) off the rasters or on no-data are left out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已排除 {count:,} 个位于栅格之外或无数据处的样本。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/training_cells.py" />
   <source>Large polygons are thinned to one cell in {step} each way.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>大多边形在每个方向上按每 {step} 个像元取一个抽稀。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/training_cells.py" />
   <source>{count:,} cell(s) lie in features with different labels, and are left out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个像元位于标签不同的要素中，已排除。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/common/training_cells.py" />
   <source>{count:,} feature(s) hold no cell's centre, and take the cell that they lie in.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个要素不包含任何像元中心，取其所在的像元。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/neuralnet.py" />
   <source>Train a neural network</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>训练神经网络</translation>
  </message>
  <message>
   <location filename="../../processing/learning/neuralnet.py" />
   <source>Learns a number or a class by back-propagation, from samples over rasters or in fields.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用反向传播从栅格上或字段中的样本学习数值或类别。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/neuralnet.py" />
   <source>Inputs and target are scaled for you. A few small networks are trained, each stopped when it no longer improves on samples that it has not seen, and merged into one.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>输入和目标会自动缩放。训练几个小型网络，各自在未见样本上不再改进时停止，然后合并为一个。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/neuralnet.py" />
   <source>Pass the model to Apply a model to rasters or to features.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>把模型传给“将模型应用于栅格”或“将模型应用于要素”。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/neuralnet.py" />
   <source>classes for words and codes, otherwise a number</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>文字和代码为类别，否则为数值</translation>
  </message>
  <message>
   <location filename="../../processing/learning/neuralnet.py" />
   <source>predict a number</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>预测数值</translation>
  </message>
  <message>
   <location filename="../../processing/learning/neuralnet.py" />
   <source>predict a class</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>预测类别</translation>
  </message>
  <message>
   <location filename="../../processing/learning/neuralnet.py" />
   <source>Whole numbers count as codes of classes when they repeat and there are at most 12 different ones, or 50 on polygons over rasters. The log says which was chosen.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>整数若有重复且至多有 12 个不同的值（栅格上的多边形为 50 个），则视为类别代码。日志会说明所作的选择。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/neuralnet.py" />
   <source>Task</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>任务</translation>
  </message>
  <message>
   <location filename="../../processing/learning/neuralnet.py" />
   <source>Hidden layers</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>隐藏层</translation>
  </message>
  <message>
   <location filename="../../processing/learning/neuralnet.py" />
   <source>The units in each layer: 16, or 128, 64, 32.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各层的单元数：16，或 128, 64, 32。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/neuralnet.py" />
   <source>Weight decay</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>权重衰减</translation>
  </message>
  <message>
   <location filename="../../processing/learning/neuralnet.py" />
   <source>More gives a smoother model.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>越大则模型越平滑。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/neuralnet.py" />
   <source>Learning rate</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>学习率</translation>
  </message>
  <message>
   <location filename="../../processing/learning/neuralnet.py" />
   <source>The size of the first steps. It is lowered whenever progress stalls.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最初几步的步长。进展停滞时会降低。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/neuralnet.py" />
   <source>Most epochs</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最大轮数</translation>
  </message>
  <message>
   <location filename="../../processing/learning/neuralnet.py" />
   <source>Left blank, training goes on for as long as it helps.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留空则只要仍有改进就继续训练。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/neuralnet.py" />
   <source>One network is trained without each fold. They are then merged into one.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每去掉一折训练一个网络，然后合并为一个。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/neuralnet.py" />
   <source>Training reached its most epochs before it had settled. More may give a better model.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>训练在稳定之前已达到最大轮数。增加轮数可能得到更好的模型。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/neuralnet.py" />
   <source>'{text}' is not a list of layer sizes. Write whole numbers, such as 64, 32.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{text}”不是各层大小的列表。请写整数，如 64, 32。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>prior</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>先验</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>'{name}' is the most probable: the evidence takes it from {prior:.4g} to {posterior:.4g}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”最有可能：证据使其概率从 {prior:.4g} 变为 {posterior:.4g}。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>Over {count:,} cases, '{name}' has the highest mean posterior. The figures below are means.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在 {count:,} 个个案中，“{name}”的平均后验最高。以下数字均为均值。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>The probabilities after each piece of evidence.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每项证据之后的概率。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>After</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>之后</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>Hypothesis</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>假设</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>Cases where it is the most probable</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>它最有可能的个案数</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>Priors and likelihoods as given</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>给定的先验和似然</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>Each step multiplies a hypothesis's probability by the likelihood of the evidence under it, and scales the results to sum to one. That is right if the pieces are independent, given the hypothesis.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每一步把假设的概率乘以证据在该假设下的似然，再把结果缩放为总和为一。若各项证据在给定假设时相互独立，这样做是正确的。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>Change point in {name}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{name} 的变点</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>{strong:,} of {count:,} stations show strong evidence of a change. The clearest are drawn.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个站点中有 {strong:,} 个显示出强烈的变化证据。图中绘出最明显的几个。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>The stations with the most evidence come first: up to {most} of them.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>证据最强的站点排在前面，至多列出 {most} 个。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>Finding</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>结论</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>log10 of the Bayes factor</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>贝叶斯因子的 log10</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>Start</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>起点</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>Before</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>之前</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>The Bayes factor is {factor:.3g}: {verdict}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>贝叶斯因子为 {factor:.3g}：{verdict}。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>Above, the series and its expected level if there is a change. Below, when the new regime starts.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>上图：序列及存在变化时的期望水平。下图：新状态开始的时间。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>If there is a change</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>若存在变化</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>Estimate</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>估计</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>{share:.4g}% interval from</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{share:.4g}% 区间下限</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>First time of the new regime</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>新状态的第一个时间</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>Level before</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变化前的水平</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>Level after</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变化后的水平</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>Log evidence of the {model} model</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{model} 模型的对数证据</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>Dispersion (variance / mean; 1 for Poisson counts)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>离散度（方差 / 均值；泊松计数为 1）</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>Autocorrelation left at lag 1 (should be near 0)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>滞后 1 的剩余自相关（应接近 0）</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>steady trend</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>稳定趋势</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>Change points in a time stack</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间堆栈中的变点</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>{strong:,} of {count:,} cells show strong evidence of a change. Among many cells, up to about one in a hundred does so by chance, and one in ten of those with a gentle trend. So trust patches more than single cells.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个像元中有 {strong:,} 个显示出强烈的变化证据。像元很多时，最多约百分之一会偶然如此；在有平缓趋势的像元中则为十分之一。因此成片的结果比单个像元更可信。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>The time and the shift are drawn only where the evidence is strong.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>只在证据强烈之处绘出时间和变化量。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>When the cells with strong evidence changed.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>证据强烈的像元发生变化的时间。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>Start of the new regime</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>新状态的起点</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>Shift</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变化量</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>Cells</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>像元数</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>The Bayes factor says how much better one change explains the data than none. Above 10 the evidence is strong, from 3 to 10 it is moderate, and below 1 the data favour no change. Below 3, no time is given, and the levels, which assume a change, mean little.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>贝叶斯因子表示一次变化比没有变化对数据的解释好多少。大于 10 为强证据，3 至 10 为中等证据，小于 1 则数据支持没有变化。小于 3 时不给出时间，而以存在变化为前提的各水平也意义不大。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/bayes.py" />
   <source>Where a steady trend explains the data best, the factor is against that trend, and so below 1. Values count as independent, and a season can look like a change.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>若稳定的趋势最能解释数据，因子是相对该趋势计算的，因此小于 1。各值视为独立，季节性可能看起来像变化。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/charts.py" />
   <source>Predicted {target}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>预测的 {target}</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/charts.py" />
   <source>True</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>真值</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/charts.py" />
   <source>training samples</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>训练样本</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/charts.py" />
   <source>held-out samples</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留出样本</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/charts.py" />
   <source>Epoch</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>轮次</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/charts.py" />
   <source>Rise in held-out {loss}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留出{loss}的增量</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>Bayesian network for {target}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{target} 的贝叶斯网络</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>The network</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>网络</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>The class (orange) is a parent of every input; to keep the drawing clear, its arrows go only to inputs with no other parent. Blue nodes are continuous, and green ones discrete.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>类别（橙色）是每个输入的父节点；为使图面清晰，其箭头只指向没有其他父节点的输入。蓝色节点为连续型，绿色为离散型。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>continuous</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>连续</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>discrete</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>离散</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>Input</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>输入</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>Node</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>节点</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>Other parent</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>其他父节点</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>Strength of the link (nats)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>连接强度（奈特）</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>The classes</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各类别</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>Samples</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>样本数</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>Prior</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>先验</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>Subclasses</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>子类数</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>A class has several subclasses where one Gaussian does not fit it. The evidence of the inputs is divided by a temperature of {temperature:.2f}; above 1, the raw network was too sure of itself.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>单个高斯分布不足以拟合时，一个类别会有多个子类。输入的证据除以温度 {temperature:.2f}；温度大于 1 表示原始网络过于自信。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>Neural network for {target}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{target} 的神经网络</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>log loss</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对数损失</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>Learning curve</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>学习曲线</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>The network has layers of {sizes} units. First, {count} such networks were each trained without one fold of the samples, and stopped where they did best on it. The model then learnt to give their average answer, which is usually a little better than the scores above, those of the single networks.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>网络各层的单元数为 {sizes}。先训练 {count} 个这样的网络，各自去掉一折样本，并在该折上表现最好时停止。随后模型学习给出它们的平均结果，这通常比上面各单个网络的得分略好。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>A dot marks the weights that were kept. Past it, a network would only learn its samples by heart.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>圆点标出所保留的权重。再往后，网络只会死记样本。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>Variable importance</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变量重要性</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>How much worse the held-out predictions get when one input is shuffled. Inputs that are strongly correlated can stand in for each other, so read their bars together.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>打乱某个输入后，留出预测变差的程度。高度相关的输入可以相互替代，请结合起来解读。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>Test of the model for {target}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{target} 模型的测试</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>{share:.1%} of the values lie within 1.645 standard errors; 90% should.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{share:.1%} 的值落在 1.645 个标准误以内；理论上应为 90%。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>The samples form {count:,} polygons or groups. Each was predicted by a model that saw none of it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>样本构成 {count:,} 个多边形或组，各由完全未见过它的模型预测。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>Each sample was predicted by a model that was not trained on it. If samples lie close together, the accuracy on new ground will be lower: give a group field to measure that.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个样本都由未用它训练的模型预测。若样本彼此靠近，在新区域上的精度会更低：给出分组字段即可度量。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>On {count:,} test samples, the typical error (RMSE) was {rmse}, against {plain} for their plain average.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在 {count:,} 个测试样本上，典型误差（RMSE）为 {rmse}，而用其简单平均值预测时为 {plain}。</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>Root mean square error (RMSE)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>均方根误差（RMSE）</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>RMSE of always giving the mean</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>总是预测均值时的 RMSE</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>Mean error (bias)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>平均误差（偏差）</translation>
  </message>
  <message>
   <location filename="../../processing/learning/reports/learners.py" />
   <source>Points on the line are predicted exactly.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>线上的点预测完全准确。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/background.py" />
   <source>Draw background points</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>抽取背景点</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/background.py" />
   <source>Draws cells that stand for the conditions available to a species, each by its true area.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按真实面积抽取像元，代表物种可利用的环境条件。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/background.py" />
   <source>Limit them to a study area or to a distance from the occurrences, or give them the same bias as the records, by an effort raster or the records of a target group. The points carry the predictors, so they also serve as samples with data.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>可将其限制在研究区内或出现点周围一定距离内，也可借助调查强度栅格或目标类群的记录，使其具有与记录相同的偏差。这些点带有预测变量，因此也可用作带数据的样本（SWD）。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/background.py" />
   <source>Points</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>点数</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/background.py" />
   <source>At most one falls in a cell.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个像元至多一个。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/background.py" />
   <source>Occurrences</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>出现记录</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/background.py" />
   <source>Draw only near these.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>只在这些点附近抽取。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/background.py" />
   <source>Distance from the occurrences (km)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>到出现点的距离（千米）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/background.py" />
   <source>The accessible area.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>可到达区域。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/background.py" />
   <source>Sampling effort (bias)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>采样强度（偏差）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/background.py" />
   <source>A cell's chance is in proportion to this.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>像元被抽中的概率与此成正比。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/background.py" />
   <source>Target-group records</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>目标类群记录</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/background.py" />
   <source>Draw only cells that hold one of these records, of species that are surveyed alike.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>只抽取含有这些记录的像元，它们应来自调查方式相似的物种。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/background.py" />
   <source>Cell centres.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>像元中心。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/background.py" />
   <source>To draw near the occurrences, give both the occurrences and a distance.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>若要在出现点附近抽取，请同时给出出现记录和距离。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>Clean occurrences</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>清理出现记录</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>Removes absences, fossils, repeats and misplaced records, and can thin the rest to a least distance.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>去除未出现记录、化石、重复和位置有误的记录，并可按最小距离抽稀其余记录。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>It reads a download of GBIF, iNaturalist or eBird, or a samples file of maxent.jar, as it comes. Each record that is removed goes to a second layer, with the reason.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>可直接读取 GBIF、iNaturalist 或 eBird 的下载数据，或 maxent.jar 的样本文件。每条被去除的记录连同原因写入第二个图层。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>CRS of the coordinate columns</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>坐标列的参照系</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>Points, or a table with coordinates.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>点，或带坐标的表格。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>or a downloaded file</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>或下载的文件</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>A GBIF archive, or any delimited text with coordinate columns.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>GBIF 压缩包，或任何带坐标列的分隔文本。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>Predictors</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>预测变量</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>Keep one record in each cell, and none on no-data.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个像元保留一条记录，无数据处不保留。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>Least distance between records (km)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>记录间的最小距离（千米）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>Within each species. 0 is no thinning.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在各物种内部计算。0 为不抽稀。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>Largest coordinate uncertainty (m)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最大坐标不确定度（米）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>A record that states none is kept. 0 keeps all.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未注明不确定度的记录予以保留。0 为全部保留。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>First year</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>起始年份</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>A record with no date is kept; a range counts by its end.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有日期的记录予以保留；日期范围按其终点计。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>Species field</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>物种字段</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>Blank takes species or scientificName, if there is one.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留空则取 species 或 scientificName（如果有）。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>Presence field</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>出现字段</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>Remove unverified records</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>去除未经核实的记录</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>Those of casual grade in iNaturalist, or not approved in eBird.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>iNaturalist 中等级为 casual 的记录，或 eBird 中未获批准的记录。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>Remove records outside their country</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>去除位于所标国家之外的记录</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>Over 25 km into another country, or over 400 km out at sea.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>深入其他国家超过 25 千米，或在海上离岸超过 400 千米。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>Least distance of an outlier (km)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>离群点的最小距离（千米）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>From the rest of its species. The gap must also exceed the range's width. 0 keeps all.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>与同一物种其余记录的距离。该间隔还须超过分布区的宽度。0 表示全部保留。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>Remove centroids</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>去除质心记录</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>Records put at the centre of a country or region.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>被置于国家或地区中心的记录。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>Remove swapped coordinates</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>去除坐标颠倒的记录</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>Strays that fit in once swapped.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>互换经纬度后才落入分布区的离群点。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>Blank is WGS 84 for longitude and latitude, or else that of the predictors.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留空时，经纬度取 WGS 84，否则取预测变量的参照系。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>The records that are kept.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>保留的记录。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>Each with its reason.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各附原因。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>Records kept</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>保留的记录数</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>Records removed</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>去除的记录数</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>Give the occurrences either as a layer or as a file.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请以图层或文件之一给出出现记录。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>No record is left.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有剩余的记录。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>The coordinates of '{layer}' are not degrees. Give their CRS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”的坐标不是度。请给出其坐标参照系。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>The coordinates are taken as longitude and latitude (WGS 84).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>坐标按经纬度（WGS 84）处理。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/cleanoccurrences.py" />
   <source>'{layer}' has no field such as year, date or eventDate to judge age by.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”没有 year、date 或 eventDate 之类可判断年代的字段。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/areas.py" />
   <source>No polygon of '{layer}' lies on the rasters. Check the CRS of both.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”没有位于栅格上的多边形。请检查两者的坐标参照系。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/areas.py" />
   <source>Maps and areas are limited to the mask '{layer}'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>地图和面积均限于掩膜“{layer}”之内。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/areas.py" />
   <source>{count:,} zone(s) hold the centre of no cell with data, and get no area (first: '{name}').</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个分区不包含任何有数据像元的中心，因此没有面积（首个：“{name}”）。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/background_cells.py" />
   <source>The bias raster '{layer}' must have one band.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>偏差栅格“{layer}”必须只有一个波段。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/background_cells.py" />
   <source>The rasters' CRS is not tied to the Earth. Give them their real CRS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>栅格的坐标参照系未与地球关联。请为其指定真实的坐标参照系。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/background_cells.py" />
   <source>No cell with data is left for the background. Check that the study area and bias lie on the rasters.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有剩余的有数据像元可作背景。请检查研究区和偏差栅格是否位于栅格范围内。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/background_cells.py" />
   <source>Background: {count:,} of {cells:,} cells, drawn by true area.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>背景：按真实面积从 {cells:,} 个像元中抽取 {count:,} 个。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/background_cells.py" />
   <source>Background: all {cells:,} cells with data, each counted once.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>背景：全部 {cells:,} 个有数据的像元，各计一次。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/batch.py" />
   <source>{count:,} of {all:,} species were fitted.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{all:,} 个物种中已拟合 {count:,} 个。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/batch.py" />
   <source>'{name}' was not fitted: {why}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”未拟合：{why}</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/batch.py" />
   <source>Target-group background of '{group}': {count:,} sites.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{group}”的目标类群背景：{count:,} 个地点。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/batch_joint.py" />
   <source>The species are fitted together, at the {count:,} sites of their records.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各物种在其记录所在的 {count:,} 个地点上联合拟合。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/batch_joint.py" />
   <source>The background points are not used: a joint model's background is the sites of all records.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未使用背景点：联合模型以所有记录的地点为背景。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/batch_joint.py" />
   <source>Only each species' own Maxent runs on beyond the training range. The network is always clamped.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>只有各物种自己的 Maxent 会外推到训练范围之外。神经网络总是被钳制。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/batch_joint.py" />
   <source>The tests of a joint model do not use the absences. They use the sites of each species' group.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>联合模型的测试不使用未出现记录，而使用各物种所在组的地点。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/batch_joint.py" />
   <source>The records have no coordinates that differ, so only the predictors are used.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>记录没有互不相同的坐标，因此只使用预测变量。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/batch_joint.py" />
   <source>{count:,} species have a note in the summary. '{name}': {note}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个物种在汇总表中有备注。“{name}”：{note}</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/batch_joint.py" />
   <source>Fitting together helped {helped:,} of {count:,} tested species. The mean test AUC is {joint:.3f}, against {separate:.3f} for separate models with a target-group background.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在测试的 {count:,} 个物种中，联合拟合对 {helped:,} 个有帮助。平均测试 AUC 为 {joint:.3f}，而使用目标类群背景的单独模型为 {separate:.3f}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/batch_joint.py" />
   <source>Ask for test folds to see, for each species, whether fitting together helped.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>设置测试折数，即可查看联合拟合对每个物种是否有帮助。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/batch_maps.py" />
   <source>Scenario '{name}': {bands}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>情景“{name}”：{bands}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/batch_maps.py" />
   <source>Scenario '{name}': {problem}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>情景“{name}”：{problem}</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/batch_maps.py" />
   <source>The mask and the zones are not used, since no rasters were given.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未给出栅格，因此未使用掩膜和分区。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/batch_maps.py" />
   <source>No map is made, since no rasters were given.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未给出栅格，因此不制图。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/batch_maps.py" />
   <source>Only the maps '{name}' use coordinates. Compare scenarios with '{current}'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>只有“{name}”地图使用坐标。请用“{current}”与各情景比较。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/batch_maps.py" />
   <source>Bands of the richness map: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>丰富度图的波段：{names}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/batch_points.py" />
   <source>Targets were given, so ask for the output 'Predictions at the targets' too.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已给出目标点，请同时指定输出“目标点的预测值”。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/batch_points.py" />
   <source>{count:,} of {all:,} rows lack a predictor, and get no prediction.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{all:,} 行中有 {count:,} 行缺少预测变量，没有预测值。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/batch_points.py" />
   <source>Targets: </source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>目标点：</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/batch_points.py" />
   <source>Predictions at the targets use their coordinates, and so hold for the present only.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>目标点的预测使用了其坐标，因此只适用于当前。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/batch_points.py" />
   <source>{count:,} of {all:,} targets have no coordinates or lie far from every record. They are predicted from the predictors alone.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{all:,} 个目标点中有 {count:,} 个没有坐标或远离所有记录。它们只根据预测变量预测。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/batch_points.py" />
   <source>The predictions for '{name}' are in the field '{field}'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”的预测值位于字段“{field}”中。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/change.py" />
   <source>Unsuitable in both</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>均不适宜</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/change.py" />
   <source>Lost</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>丧失</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/change.py" />
   <source>Gained</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>增加</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/change.py" />
   <source>Stable</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>稳定</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/countries.py" />
   <source>Not in the world map, so their records are not checked: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>以下名称不在世界地图中，因此未检查其记录：{names}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/fitted.py" />
   <source>random cross-validation</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>随机交叉验证</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/fitted.py" />
   <source>bootstrap, tested on the presences that each draw missed</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>自助法（在每次未抽中的出现点上测试）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/fitted.py" />
   <source>repeated random subsampling</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>重复随机子抽样</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/fitted.py" />
   <source>spatial block cross-validation</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>空间分块交叉验证</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/fitted.py" />
   <source>checkerboard cross-validation</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>棋盘格交叉验证</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/fitted.py" />
   <source>cross-validation on the user's own folds</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按用户自定的折交叉验证</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/fitted.py" />
   <source>the fold is blank. Give each a fold.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>折为空。请为每条记录指定一个折。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/fitted.py" />
   <source>Fitted {classes} features (multiplier {multiplier:g}) to {count:,} presences and {points:,} points in {steps} steps: {kept} features kept, regularized gain {gain:.4f}, training AUC {auc:.3f}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用 {classes} 特征（乘数 {multiplier:g}）对 {count:,} 个出现点和 {points:,} 个点拟合，共 {steps} 步：保留 {kept} 个特征，正则化增益 {gain:.4f}，训练 AUC {auc:.3f}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/fitted.py" />
   <source>Mean test AUC {auc:.3f} ± {sd:.3f} and TSS {tss:.3f} in {count} runs of {scheme}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在{scheme}的 {count} 次运行中，平均测试 AUC 为 {auc:.3f} ± {sd:.3f}，TSS 为 {tss:.3f}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/fitted.py" />
   <source>Left out of some folds, being constant there: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>因在某些折中为常数而在那里排除：{names}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/fitted.py" />
   <source>Test AUC {auc:.3f} on {count:,} independent presences.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在 {count:,} 个独立出现点上的测试 AUC 为 {auc:.3f}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/occurrences.py" />
   <source>'{layer}': by {fields}, {present:,} record(s) are presences and {absent:,} are absences.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”：根据 {fields}，{present:,} 条为出现记录，{absent:,} 条为未出现记录。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/occurrences.py" />
   <source>'{field}' of '{layer}' holds only 1 and 2. Write 0 for an absence or, if these are counts, choose the field as PRESENCE.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”的“{field}”只含 1 和 2。未出现请写 0；如果这些是计数，请在 PRESENCE 中选择该字段。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/occurrences.py" />
   <source>In '{layer}', any of {fields} may say where the species was found. Choose one as PRESENCE.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”中，{fields} 都可能表示是否发现该物种。请在 PRESENCE 中选择一个。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/occurrences.py" />
   <source>'{field}' is taken to say where the species was found. If it is about something else, rename it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”被视为表示是否发现该物种。如果它另有含义，请将其重命名。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/occurrences.py" />
   <source>'{layer}' has yes-or-no column(s) {fields}, which are not read. If one says where the species was found, choose it as PRESENCE.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”含有是/否列 {fields}，未被读取。如果其中某列表示是否发现该物种，请在 PRESENCE 中选择它。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/occurrences.py" />
   <source>'{field}' holds '{text}', which says neither present nor absent. Write 1 and 0, or choose another field for presence.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”含有“{text}”，它既不表示出现，也不表示未出现。请写成 1 和 0，或另选出现字段。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>0 to 1; a typical presence site scores about 0.63</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>0 至 1；典型出现地点约为 0.63</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>0 to 1; a typical presence site scores the prevalence, 0.5 by default</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>0 至 1；典型出现地点的值等于流行率，默认为 0.5</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>relative density of occurrence; it sums to 1 over the background</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>相对出现密度，在背景上总和为 1</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>0 to 100; the percentage of occurrences expected at places this poor or poorer</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>0 至 100；预期落在同样差或更差地点的出现记录百分比</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>maximum sensitivity plus specificity</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>灵敏度与特异度之和最大</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>leave out the poorest tenth of the presences</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>排除最差的十分之一出现点</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>keep every presence</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>保留所有出现点</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>equal sensitivity and specificity</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>灵敏度与特异度相等</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>balance omission, area and threshold value</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>平衡遗漏率、面积和阈值</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>an area with the entropy of the model</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>熵与模型相同的区域</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>leave out 1% of the expected occurrences</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>排除 1% 的预期出现记录</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>leave out 5% of the expected occurrences</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>排除 5% 的预期出现记录</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>leave out 10% of the expected occurrences</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>排除 10% 的预期出现记录</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>maximum sensitivity plus specificity of the test presences</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>测试出现点的灵敏度与特异度之和最大</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>equal sensitivity and specificity of the test presences</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>测试出现点的灵敏度与特异度相等</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>hold each variable at the end of its training range</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>把各变量限制在其训练范围的端点</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>let the responses run on</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>让响应继续外推</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>clamp, then subtract the difference that clamping makes</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>先钳制，再减去钳制造成的差值</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>call a place unsuitable if any variable is out of range</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>只要有变量超出范围，即判为不适宜</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Points where the species was found, or a table with longitude and latitude columns.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>发现该物种的点，或带经纬度列的表格。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Says whether the species was found: 1 and 0, yes and no, present and absent, or a count. Blank takes a column such as presence or occurrenceStatus, if there is one.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>表示是否发现该物种：1 和 0、yes 和 no、present 和 absent，或计数。留空则采用 presence 或 occurrenceStatus 之类的列（如有）。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Continuous predictors</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>连续预测变量</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Rasters of amounts, such as temperature. Every band is one variable. Grids and CRSs may differ.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数量栅格，如温度。每个波段是一个变量。网格和坐标参照系可以不同。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Categorical predictors</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>分类预测变量</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Rasters of class codes, such as land cover or soil type.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>类别代码栅格，如土地覆盖或土壤类型。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>The area that the species could have reached. Background is drawn only there.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>物种可能到达的区域。背景只在其中抽取。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Study area</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>研究区</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Background points</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>背景点</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Your own background, such as records of similar species. Left out, cells are drawn at random.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>您自己的背景，如相似物种的记录。不提供时随机抽取像元。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Relative search effort. The fit allows for it, and the map is then free of it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>相对调查强度。拟合时会予以校正，使地图不受其影响。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Continuous fields (samples with data)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>连续字段（带数据的样本）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Take the predictors from these fields of the occurrences and background. -9999 is missing.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>从出现记录和背景的这些字段读取预测变量。-9999 表示缺失。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Categorical fields (samples with data)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>分类字段（带数据的样本）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Fields of class codes or class names.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>保存类别代码或类别名称的字段。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Background cells to draw</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>抽取的背景像元数</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Drawn in proportion to their true area. If there are no more than this, all are used.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按真实面积的比例抽取。像元总数不超过此数时全部使用。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Keep one occurrence in each cell</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个像元保留一条出现记录</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>With samples with data: one of those that have the same coordinates and values.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对带数据的样本：在坐标和取值相同的记录中保留一条。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Move points off no-data by up to (cells)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>将无数据处的点至多移动（像元）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>An occurrence just off the coast, say, takes the nearest cell that has data. 0 leaves it out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>例如刚好落在海岸外的记录，会取最近的有数据像元。0 为将其排除。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Feature classes</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>特征类型</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>The shapes that responses may take: letters of L linear, Q quadratic, H hinge, P product and T threshold. 'automatic' is the jar's rule: L below 10 presences, LQ below 15, LQH below 80, then LQHP.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>响应可取的形状：由字母 L（线性）、Q（二次）、H（铰链）、P（乘积）和 T（阈值）组成。“automatic”即 maxent.jar 的规则：出现点少于 10 个用 L，少于 15 个用 LQ，少于 80 个用 LQH，否则用 LQHP。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Regularization multiplier</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>正则化乘数</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Above 1 gives a smoother, more general model; below 1, one that follows the records more closely.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>大于 1 时模型更平滑、更一般；小于 1 时更贴近记录。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Output format</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>输出格式</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>All four rank places alike. None is a probability of presence: presences alone cannot give one.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>四种格式对位置的排序相同。它们都不是出现概率：仅凭出现记录无法得到出现概率。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Beyond the training range</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>超出训练范围时</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>What to predict where a variable has a value that the model never saw.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变量取模型从未见过的值时如何预测。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Prevalence (logistic output)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>流行率（logistic 输出）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>The logistic value of a typical presence site. Blank keeps the model's own, or 0.5.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>典型出现地点的 logistic 值。留空则沿用模型自身的值或 0.5。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>How to choose the value from which a place counts as suitable.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>如何选定一个位置被视为适宜的起始值。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Threshold rule</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>阈值规则</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>A value on the map's own scale, in place of the rule.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>地图自身尺度上的值，用于代替规则。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Threshold value</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>阈值数值</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Take the rule's value from this model. Maps made by Entropia carry it themselves.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>从此模型读取规则对应的值。Entropia 生成的地图自带该值。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>unsuitable below a threshold; equal steps above it</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>低于阈值为不适宜，其上等间隔划分</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>equal steps of the value</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按数值等间隔划分</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>natural breaks (Jenks)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>自然断点（Jenks）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>your own breaks</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>自定断点</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>How the breaks are chosen.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>断点的选取方式。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Breaks</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>断点</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Such as 0.2, 0.4, 0.6; these override the method. A break starts a class.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>如 0.2, 0.4, 0.6；优先于所选方法。断点是一个等级的起点。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Maps and areas are cut to these polygons, such as a country. The model stays the same.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>地图和面积按这些多边形（如某个国家）裁剪。模型保持不变。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Polygons, such as provinces, for each of which the areas are given too. They may overlap.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>多边形（如各省），将另外给出每个多边形内的面积。可以重叠。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Blank takes a text field that tells them apart.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留空则采用能区分它们的文本字段。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>The zones, if you gave any, with their areas in km².</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各分区（如已给出）及其面积（km²）。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Areas by zone</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各分区的面积</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>each presence is tested once, in random folds</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>随机分折，每个出现点测试一次</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>draw the presences with replacement</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有放回地抽取出现点</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>hold out a random share each time</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每次随机留出一部分</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>hold out one region at a time</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每次留出一个区域</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Replicates</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>重复次数</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Refits on parts of the presences, for test scores. Two or more also give a mean and a spread.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用部分出现点重新拟合，以得到测试得分。两次及以上还会给出均值和离散度。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Replicate type</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>重复类型</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>How the presences are split.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>出现点的划分方式。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Jackknife</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>刀切法</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Refit without each variable, and with each alone.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>分别在去掉每个变量和只用该变量的情况下重新拟合。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Percent held out (subsample)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留出的百分比（子抽样）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Of the presences. Blank is 25.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>占出现点的百分比。留空为 25。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Test occurrences</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>测试用出现记录</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Independent presences, with or without absences, only for testing.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>独立的出现记录，可含未出现记录，仅用于测试。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Mean of the replicates</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各次重复的均值</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>The mean of the replicates' maps.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各次重复所得地图的均值。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>The standard deviation of their maps.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这些地图的标准差。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>For layers or fields with other names than the model's, such as: bio1=warm_2070; bio12=rain_2070</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于名称与模型不同的图层或字段，如：bio1=warm_2070; bio12=rain_2070</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>A .lambdas file lacks the training data, which MESS above 0, cumulative and the limiting factor need.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>.lambdas 文件不含训练数据，而大于 0 的 MESS、累积输出和限制因子需要这些数据。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Training rasters (for .lambdas)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>训练栅格（用于 .lambdas）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Training background table (for .lambdas)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>训练背景表（用于 .lambdas）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>The suitability of each cell, in the chosen output format.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各像元的适宜性，采用所选的输出格式。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Similarity to the training data (MESS)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>与训练数据的相似度（MESS）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Below 0, some variable is outside its training range, and the model extrapolates.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>小于 0 表示有变量超出训练范围，模型在外推。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Variable most out of range</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>超出范围最多的变量</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Where MESS is below 0, the number of the variable responsible; elsewhere 0.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>MESS 小于 0 处为相应变量的编号，其余为 0。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Limiting factor</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>限制因子</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>The number of the variable that would raise suitability most if it were typical of the presences.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>若取出现点的典型值则最能提高适宜性的变量的编号。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>A row for each point of each curve, with the replicates' band, the optimum and the suitable range.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每条曲线的每个点一行，附各次重复的范围带、最适值和适宜范围。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Occurrences, used or not</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>出现记录（含未使用的）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Every record, with its prediction, and whether it was used or why not.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每条记录及其预测值，以及是否被使用或未使用的原因。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Model for maxent.jar</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>供 maxent.jar 使用的模型</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>The model as a .lambdas file.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>.lambdas 文件形式的模型。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>The jar's table: a row for the fit and each replicate.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>maxent.jar 格式的表：拟合及每次重复各一行。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Test AUC</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>测试 AUC</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Standard deviation of the test AUC</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>测试 AUC 的标准差</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Test TSS</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>测试 TSS</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Training AUC</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>训练 AUC</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>Regularized training gain</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>正则化训练增益</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>the highest mean test AUC</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最高的平均测试 AUC</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>the lowest AICc</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最低的 AICc</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>the lowest test omission, then the highest AUC</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最低的测试遗漏率，其次是最高的 AUC</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/options.py" />
   <source>the highest mean test Boyce index</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最高的平均测试 Boyce 指数</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/projection.py" />
   <source>Output: {output} ({meaning}). Beyond the training range: {how} ({effect}).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>输出：{output}（{meaning}）。超出训练范围时：{how}（{effect}）。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/projection.py" />
   <source>The reference has no point with a value for every variable of the model.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>参考数据中没有点具备模型全部变量的值。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/projection.py" />
   <source>{count:,} reference points stand for the training data.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>以 {count:,} 个参考点代表训练数据。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/projection.py" />
   <source>Suitable means at least {value:.6g}, as typed.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按输入的值，不低于 {value:.6g} 即为适宜。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/projection.py" />
   <source>Suitable means at least {value:.6g} ({rule}).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>不低于 {value:.6g} 即为适宜（{rule}）。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/projection.py" />
   <source>The threshold '{rule}' is not known for '{layer}'. Type a value, or give the model (.json) that made the map. The two rules for test presences need a model that was fitted with some.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”的阈值“{rule}”未知。请输入数值，或给出生成该地图的模型（.json）。针对测试出现点的两种规则要求模型拟合时带有测试出现点。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/projection.py" />
   <source>The thresholds of the replicates' logistic mean are known only at the prevalence of the fit. Leave the prevalence blank, or type a threshold.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各次重复的 logistic 均值的阈值只在拟合所用的流行率下已知。请将流行率留空，或输入阈值。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/projection.py" />
   <source>This model has no replicates, so it has no mean or spread. Fit it with at least 2.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>此模型没有重复，因此没有均值或离散度。请以至少 2 次重复拟合。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/projection.py" />
   <source>Variables by number: {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变量编号：{names}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/projection.py" />
   <source>The mean of the replicates has a threshold of its own.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各次重复的均值有其自己的阈值。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/projection.py" />
   <source>Without the training data as reference, MESS is 0 wherever all variables are within range.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有训练数据作参考时，凡所有变量都在范围内之处，MESS 均为 0。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/projection.py" />
   <source>MESS treats class codes as numbers for a .lambdas file, as the jar does.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对 .lambdas 文件，MESS 与 maxent.jar 一样把类别代码当作数值。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/projection.py" />
   <source>{count:,} of {all:,} places ({share:.1%}) have conditions that training did not, mostly in '{name}'. Predictions there are extrapolated; MESS shows where.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{all:,} 个位置中有 {count:,} 个（{share:.1%}）的条件在训练中未出现，主要涉及“{name}”。那里的预测属于外推，MESS 显示其位置。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/projection.py" />
   <source>{count:,} places have a class of '{name}' that training did not see. It counts as a class with no presence.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个位置的“{name}”类别在训练中未出现，按没有出现记录的类别处理。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/projection.py" />
   <source>'{name}' may be in other units: it ran from {low:.6g} to {high:.6g} in training, but here its size reaches {largest:.6g}, and {share:.0%} of it is out of that range.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”的单位可能不同：训练时介于 {low:.6g} 至 {high:.6g}，而这里的绝对值达到 {largest:.6g}，且有 {share:.0%} 超出该范围。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/records.py" />
   <source>Layer '{layer}' has no points, and no single pair of filled columns such as longitude and latitude, or x and y. Its fields are: {fields}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”没有点，也没有唯一一对已填写的坐标列（如 longitude 和 latitude，或 x 和 y）。其字段为：{fields}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>the species was not found</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未发现该物种</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>it does not say whether the species was found</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未说明是否发现该物种</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>no coordinates</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有坐标</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>coordinates that are not on Earth</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>坐标不在地球上</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>at 0, 0</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>位于 0, 0</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>longitude and latitude seem to be swapped</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>经纬度似乎颠倒</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>a fossil</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>化石</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>captive, cultivated or escaped</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>圈养、栽培或逸生</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>of casual grade, or not approved</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>等级为 casual，或未获批准</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>the coordinates were blurred on purpose</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>坐标被有意模糊处理</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>the coordinates are too uncertain</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>坐标的不确定度过大</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>placed at the centre of a country or region</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>位于国家或地区的中心</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>outside the country that it names</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>位于所标国家之外</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>far from the other records of its species</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>远离同一物种的其他记录</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>recorded before the first year</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>记录早于起始年份</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>outside the rasters</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>位于栅格之外</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>a predictor has no value there</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>该处有预测变量缺值</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>the map has no value there</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>地图在该处没有值</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>nothing was observed</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有观测值</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>outside the study area</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>位于研究区之外</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>no species name</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有物种名称</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>a repeat of an earlier record's place or cell</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>与先前记录的位置或像元重复</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>too near to a record that was kept</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>距已保留的记录太近</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>'{layer}' has doubtful records in use ({why}). Clean occurrences removes them.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”中有可疑记录被使用（{why}）。“清理出现记录”可将其去除。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>{count:,} left out, {why} (id {ids})</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>排除 {count:,} 条：{why}（ID {ids}）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>'{layer}': {used:,} of {count:,} records are used</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”：{count:,} 条记录中使用了 {used:,} 条</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>'{layer}': {count:,} record(s) moved to the nearest cell with data.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”：{count:,} 条记录已移到最近的有数据像元。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>The classes of '{field}' are words. Rasters and .lambdas files need numeric codes.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{field}”的类别是文字。栅格和 .lambdas 文件需要数字代码。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>The bias raster '{layer}' must cover the study area with efforts of zero or more.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>偏差栅格“{layer}”必须覆盖研究区，且强度不小于零。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/sites.py" />
   <source>The bias raster '{layer}' is zero or empty at {count:,} points. They get its least value, {least:.4g}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>偏差栅格“{layer}”在 {count:,} 个点上为零或为空。这些点取其最小值 {least:.4g}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/study.py" />
   <source>Choose predictor rasters or, for samples with data, the fields that hold the predictors.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请选择预测变量栅格；对带数据的样本，请选择保存预测变量的字段。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/study.py" />
   <source>Spatial folds need coordinates for every record. Use random folds instead.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>空间分折要求每条记录都有坐标。请改用随机分折。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/study.py" />
   <source>A bias raster needs predictor rasters. Or let the background carry the same bias.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>偏差栅格需要预测变量栅格。或者让背景带有相同的偏差。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/study.py" />
   <source>A study area needs occurrences with a CRS. Add them to QGIS as points.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>研究区要求出现记录具有坐标参照系。请把它们作为点添加到 QGIS。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/study.py" />
   <source>Samples with data need background points with the same fields, or predictor rasters.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>带数据的样本需要字段相同的背景点，或预测变量栅格。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/study.py" />
   <source>A bias raster and a background of records both correct for effort. Together they may overdo it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>偏差栅格和由记录构成的背景都会校正调查强度，同时使用可能校正过度。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/study.py" />
   <source>'{layer}': {used:,} of {count:,} absences have predictors and are no repeats. They are never fitted. Tests use them in place of the background, for a species that has at least {least}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”：{count:,} 条未出现记录中有 {used:,} 条具备预测变量且不重复。它们不参与拟合。对至少有 {least} 条的物种，测试时用它们代替背景。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/study.py" />
   <source>These names look like one species, but count as several: {names}. Correct them.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这些名称看似同一物种，却被算作多个：{names}。请更正。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/study.py" />
   <source>Layer '{layer}' has no field 'species'. Choose the species field among: {fields}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层“{layer}”没有字段“species”。请从以下字段中选择物种字段：{fields}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/study.py" />
   <source>No record of '{layer}' can be used ({why}). Check its CRS and that longitude and latitude are not swapped.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”中没有可用的记录（{why}）。请检查其坐标参照系，以及经纬度是否颠倒。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/study.py" />
   <source>it is empty</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图层为空</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/study.py" />
   <source>{count:,} of {all:,} records lack coordinates or predictors.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{all:,} 条记录中有 {count:,} 条缺少坐标或预测变量。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/study.py" />
   <source>The records name {count} species, and all go into one model. For a model of each, use Maxent for many species.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>记录中有 {count} 个物种，全部用于同一个模型。若要分别建模，请使用“多物种 Maxent”。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/study.py" />
   <source>'{name}' holds only {count} whole numbers, and is used as an amount. If they are class codes, give it as categorical.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”只含 {count} 个不同的整数，现按数量使用。如果它们是类别代码，请将其作为分类变量给出。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/suitability.py" />
   <source>Raster '{layer}' has several bands. Give a map of one band.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>栅格“{layer}”有多个波段。请给出单波段的地图。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/suitability.py" />
   <source>'{layer}' is read as {output} output.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”按 {output} 输出读取。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/suitability.py" />
   <source>Raster '{layer}' has no cell with a value.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>栅格“{layer}”没有带值的像元。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/suitability.py" />
   <source>Type from 1 to {most} breaks, such as 0.2, 0.4, 0.6.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请输入 1 至 {most} 个断点，如 0.2, 0.4, 0.6。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/suitability.py" />
   <source>Unsuitable</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>不适宜</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/suitability.py" />
   <source>Suitable</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>适宜</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/suitability.py" />
   <source>Moderate</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>中</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/suitability.py" />
   <source>High</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>高</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/suitability.py" />
   <source>Low</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>低</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/suitability.py" />
   <source>Very high</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>极高</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/suitability.py" />
   <source>All cells</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有像元</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/suitability.py" />
   <source>No cell has a value in {layers}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有像元在 {layers} 中有值。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/suitability.py" />
   <source>{count:,} cells have a value in only one map, and are left out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个像元只在一幅图中有值，已排除。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/tuning_result.py" />
   <source>Of {count} settings in {folds} folds of {scheme}, {features} with multiplier {multiplier:g} has {criterion}. Its mean test AUC is {auc:.3f}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在 {folds} 折{scheme}的 {count} 种设置中，{features} 配乘数 {multiplier:g} 具有{criterion}。其平均测试 AUC 为 {auc:.3f}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/tuning_result.py" />
   <source>The best multiplier is at an end of those tried. One further out may be better still.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最佳乘数位于所试范围的端点。范围之外的值可能更好。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/tuning_result.py" />
   <source>AICc is undefined for {count} setting(s): it needs at least two more presences than the model has parameters.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count} 种设置的 AICc 没有定义：出现点数须比模型参数至少多两个。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/common/tuning_result.py" />
   <source>Against {count} null models, p = {p:.3g}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>与 {count} 个零模型相比，p = {p:.3g}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>Evaluate a map</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>评估地图</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>Scores any map against observations that were not used to make it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用未参与制图的观测为任意地图评分。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>Suitability against presences and absences: AUC, TSS, sensitivity, specificity and the Boyce index.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>适宜性与出现、未出现记录比较：AUC、TSS、灵敏度、特异度和 Boyce 指数。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>Classes against points or polygons: the confusion table, and accuracy and areas with intervals, adjusted for the area of each class (Olofsson and others 2014).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>类别与点或多边形比较：混淆矩阵，以及按各类别面积校正的精度和面积及其区间（Olofsson 等 2014）。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>Amounts against measurements: the bias, the mean and root mean square errors, and R².</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数量与测量值比较：偏差、平均误差、均方根误差和 R²。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>AUC</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>AUC</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>True skill statistic</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>真实技巧统计量</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>Sensitivity</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>灵敏度</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>Specificity</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>特异度</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>Threshold that was used</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所用的阈值</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>Boyce index</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Boyce 指数</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>Overall accuracy, adjusted for area</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按面积校正的总体精度</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>Half the width of its interval</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>其区间的半宽</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>Map</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>地图</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>One band of suitability, classes or amounts.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>适宜性、类别或数量的单个波段。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>Independent observations</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>独立观测</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>Points or a table with coordinates. For a map of classes, also polygons.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>点或带坐标的表格。对类别图，也可以是多边形。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>Observed field</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>观测值字段</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>Presence, class or amount. Blank takes a presence column, or else every site as a presence.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>出现与否、类别或数量。留空则采用表示出现的列；若没有，则把每个地点都视为出现点。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>The map holds</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>地图的内容</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>The log says what was taken.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>日志会说明采用了哪一种。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>judge by the map and the field</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>根据地图和字段判断</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>scores that rise with the chance of presence</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>随出现可能性增大的得分</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>codes of classes</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>类别代码</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>estimates of the observed numbers</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>观测数值的估计值</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>Threshold (suitability)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>阈值（适宜性）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>The value from which a site counts as suitable. Blank takes the one with the greatest TSS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>达到此值的地点视为适宜。留空则取 TSS 最大的值。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>Use only the sites and cells inside.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>只使用其中的地点和像元。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>Of a class map's intervals.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于类别图的各区间。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>One row, or a row for each class.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>一行，或每个类别一行。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>Confusion table</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>混淆矩阵</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>The cells of each pair of a mapped and an observed class.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每对制图类别与观测类别的像元数。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>Polygons can test only a map of classes. Run Centroids or Random Points first.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>多边形只能用于检验类别图。请先运行“质心”或“随机点”。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>Choose the field that holds what was observed.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请选择保存观测结果的字段。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>The map '{layer}' is read as {kind}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>地图“{layer}”按 {kind} 读取。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>A threshold applies only to suitability. Clear it, or set KIND to suitability.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>阈值只适用于适宜性。请将其清空，或将 KIND 设为 suitability。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluatemap.py" />
   <source>Overall accuracy, adjusted for area: {value:.1%} ± {margin:.1%}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按面积校正的总体精度：{value:.1%} ± {margin:.1%}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluation/classes.py" />
   <source>The map '{layer}' has no class {labels}. Its classes are {known}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>地图“{layer}”没有类别 {labels}。其类别为 {known}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluation/classes.py" />
   <source>Give the field the same codes, or name the classes in the layer’s palette.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请让字段使用相同的代码，或在图层的调色板中为类别命名。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluation/classes.py" />
   <source>Those sites count as errors.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这些地点计为错误。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluation/classes.py" />
   <source>'{layer}' and the observations have over {most} classes. If they hold amounts or suitability, say so in KIND, and give points.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”和观测的类别超过 {most} 个。如果它们是数量或适宜性，请在 KIND 中说明，并给出点。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluation/classes.py" />
   <source>No site lies on the mapped class(es) {names}. Their {share:.1%} of the map is left out of the accuracy and of every adjusted area.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有地点位于制图类别 {names} 上。它们占地图的 {share:.1%}，未计入精度和任何校正面积。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluation/classes.py" />
   <source>Fewer than {count} sites lie on {names}, so the intervals are rough.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>位于 {names} 上的地点少于 {count} 个，因此区间较粗略。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluation/scores.py" />
   <source>The records name {count} species, and all are set against this one map.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>记录中有 {count} 个物种，全部与这一幅地图比较。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluation/scores.py" />
   <source>'{layer}' has no presence on the map, only absences.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”在地图上没有出现记录，只有未出现记录。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluation/scores.py" />
   <source>There are no absences, so AUC, TSS and specificity are against random cells of the map.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有未出现记录，因此 AUC、TSS 和特异度是相对地图的随机像元计算的。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluation/scores.py" />
   <source>As typed</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>输入的值</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluation/scores.py" />
   <source>Best for these sites</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对这些地点最佳</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluation/scores.py" />
   <source>The model's own (max_sss)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型自身的（max_sss）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluation/scores.py" />
   <source>If the field holds classes or presences, say so in KIND.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>如果该字段保存的是类别或出现与否，请在 KIND 中说明。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/evaluation/sites.py" />
   <source>No site of '{layer}' has both an observation and a value in the map. Check the field and both CRSs.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”中没有既有观测值又有地图值的地点。请检查字段和两者的坐标参照系。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/final_fit.py" />
   <source>The mean and spread maps need at least 2 replicates.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>均值图和离散度图至少需要 2 次重复。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/final_fit.py" />
   <source>That threshold rule needs test occurrences. Choose another.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>该阈值规则需要测试用出现记录。请选择其他规则。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/final_fit.py" />
   <source>the replicate type is not subsample</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>重复类型不是 subsample</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/final_fit.py" />
   <source>only the report and maxentResults.csv show it</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>只有报告和 maxentResults.csv 会显示它</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/final_fit.py" />
   <source>no rasters were given</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未给出栅格</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/final_fit.py" />
   <source>background points were given</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已给出背景点</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/final_fit.py" />
   <source>the predictors are read from fields</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>预测变量是从字段读取的</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/final_fit.py" />
   <source>'{setting}' has no effect: {why}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{setting}”不起作用：{why}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/final_fit.py" />
   <source>One block cannot be held out, so there are {count}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>只有一个分块时无法留出，因此使用 {count} 个。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/final_fit.py" />
   <source>The presences allow {made} replicates, not {count}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>出现点只够 {made} 次重复，而非 {count} 次。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxent.py" />
   <source>Maxent suitability model</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Maxent 适宜性模型</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxent.py" />
   <source>Maps where conditions suit a species, from the places where it was found and rasters of predictors.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>根据物种被发现的位置和预测变量栅格，绘制适宜该物种的区域。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxent.py" />
   <source>The model is that of maxent.jar, with its features, penalties and defaults, solved to convergence. It compares conditions at the presences with those of the background: the area that was available.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型与 maxent.jar 相同，沿用其特征、惩罚和默认值，并求解至收敛。它比较出现点与背景（可利用的区域）的环境条件。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxent.py" />
   <source>The map ranks places. It is not a probability of presence, in any of its four formats:</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>地图对各位置排序。四种格式都不是出现概率：</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxent.py" />
   <source>The report tests the model on presences that were held out, explains every figure, and ends with the methods.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>报告在留出的出现点上测试模型，解释每个指标，并在最后给出方法说明。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>Maxent for many species</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>多物种 Maxent</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>Fits a model for each species, projects it to each scenario, and adds the species up to a richness map.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>为每个物种拟合模型，投影到各情景，并把各物种累加为丰富度图。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>With target-group background, a species is compared with the places where any species of its group was recorded. That cancels the habits of collectors, and usually predicts better.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>使用目标类群背景时，物种与其类群中任一物种有记录的位置比较。这可抵消采集者习惯的影响，预测通常更好。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>The joint method fits all species together, so that they share what they show of the environment and of collectors' habits. It needs no background, and works best with ten species or more.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>联合方法同时拟合所有物种，使它们共享各自反映的环境信息和采集者习惯。它不需要背景，物种不少于十个时效果最好。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>A species that cannot be fitted is listed in the summary with its reason, and the others go on.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无法拟合的物种连同原因列于汇总表，其他物种继续处理。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>Models and maps</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型和地图</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>With test folds, the joint method says for each species whether it beat a separate model.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>设置测试折数后，联合方法会给出每个物种的结果是否优于单独模型。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>each species alone, as in maxent.jar</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各物种单独拟合，同 maxent.jar</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>all species together, with the sites of all records as background</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有物种联合拟合，以所有记录的地点为背景</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>Target-group background</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>目标类群背景</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>Use the sites of all records as background.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>以所有记录的地点作为背景。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>Species that are surveyed alike. Blank makes one group of all.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>调查方式相似的物种。留空则全部为一组。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>Scenarios</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>情景</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>Each multi-band raster is a scenario, and so are the single-band rasters of each folder.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个多波段栅格是一个情景，每个文件夹中的单波段栅格合起来也是一个情景。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>Predictors that do not change</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>不变的预测变量</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>Names, such as: soil, slope. Every scenario takes these from the training rasters.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>名称，如：soil, slope。每个情景都从训练栅格中取这些变量。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>Places to predict at. Their predictors come from the same rasters or fields as the records'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>要预测的位置。其预测变量取自与记录相同的栅格或字段。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>Fewest presences</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最少出现点数</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>Rarer species are listed, not fitted.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>更稀少的物种只列出，不拟合。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>Test folds</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>测试折数</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>Spatial blocks for a test AUC of each species. 0 is none.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于计算各物种测试 AUC 的空间分块数。0 为不测试。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>Use coordinates for the present (joint method)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对当前使用坐标（联合方法）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>For the targets and the maps called 'located', never for scenarios or saved models. Turn it off if the targets' fields hold another climate.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于目标点和名为“located”的地图，不用于情景或保存的模型。如果目标点的字段保存的是另一种气候，请将其关闭。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>Summary</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>汇总</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>A row for each species and scenario.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个物种和情景一行。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>Richness</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>丰富度</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>How many species each cell suits, with a further band for each scenario on the same grid.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个像元适宜的物种数；网格相同的每个情景另有一个波段。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>Predictions at the targets</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>目标点的预测值</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>If you gave targets, each with a field named after each species.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>目标点（如已给出），每个物种有一个以其命名的字段。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>If you gave zones, a row for each zone, species and scenario.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>如已给出分区，每个分区、物种和情景一行。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>Gets each species' model, and its map under each scenario.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>存放各物种的模型及其在各情景下的地图。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>Species fitted</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已拟合的物种数</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>Species not fitted</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未拟合的物种数</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentbatch.py" />
   <source>Give background points or ask for target-group background, not both.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>背景点和目标类群背景只能选其一。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentgrid.py" />
   <source>Project a Maxent model to rasters</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>将 Maxent 模型投影到栅格</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentgrid.py" />
   <source>Maps suitability in another region or climate, from a saved model or a .lambdas file of maxent.jar.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用已保存的模型或 maxent.jar 的 .lambdas 文件，绘制其他地区或气候下的适宜性。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentgrid.py" />
   <source>Rasters are matched to the model's variables by name, never by position; letter case and separators do not matter. Where names differ, pair them in the table of names.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>栅格按名称而非位置与模型的变量匹配，不区分大小写和分隔符。名称不同时，请在名称对照表中配对。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentgrid.py" />
   <source>Ask for MESS too: it shows where conditions are new to the model, and so where the map is a guess.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>建议同时输出 MESS：它显示哪些地方的条件对模型是新的，那里的地图只是推测。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentgrid.py" />
   <source>A model from Entropia (.json) or maxent.jar (.lambdas).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>来自 Entropia（.json）或 maxent.jar（.lambdas）的模型。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentgrid.py" />
   <source>A raster or band for each variable, categorical ones too.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个变量一个栅格或波段，包括分类变量。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentgrid.py" />
   <source>Effect of clamping</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>钳制的影响</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentgrid.py" />
   <source>How much clamping changes the prediction.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>钳制使预测值改变了多少。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentgrid.py" />
   <source>Projected suitability</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>投影后的适宜性</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentgrid.py" />
   <source>This is the map of the one fit to all presences. The model also has a mean of replicates.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这是用全部出现点单次拟合的地图。该模型还有各次重复的均值。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentpoints.py" />
   <source>Project a Maxent model to points</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>将 Maxent 模型投影到点</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentpoints.py" />
   <source>Adds the predicted suitability to each feature, from a saved model or a .lambdas file of maxent.jar.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用已保存的模型或 maxent.jar 的 .lambdas 文件，为每个要素添加预测的适宜性。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentpoints.py" />
   <source>The variables are read from the fields of the same names, or from rasters if you give some. Every row is kept, in order; one that lacks a value gets no prediction.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变量从同名字段读取；若给出栅格，则从栅格读取。每行按原顺序保留；缺值的行没有预测值。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentpoints.py" />
   <source>Sites</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>地点</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentpoints.py" />
   <source>Features with a field for each variable, or points on rasters.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个变量各有一个字段的要素，或栅格上的点。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentpoints.py" />
   <source>Read the variables from these rasters, not from fields.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>从这些栅格而不是从字段读取变量。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentpoints.py" />
   <source>Add MESS and the limiting factor</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>添加 MESS 和限制因子</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentpoints.py" />
   <source>Adds the fields mess, mess_var (the variable most out of range), clamping and limiting.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>添加字段 mess、mess_var（超出范围最多的变量）、clamping 和 limiting。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentpoints.py" />
   <source>Predictions</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>预测结果</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentpoints.py" />
   <source>Every row, with the field 'predicted'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有行，带有字段“predicted”。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentscenarios.py" />
   <source>Project a Maxent model to climate scenarios</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>将 Maxent 模型投影到气候情景</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentscenarios.py" />
   <source>Maps a species under every climate model (GCM), pathway and period, and compares each with the present: areas by class, gain and loss, novel climate, and the track of the range's centre.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在每个气候模式（GCM）、路径和时期下对物种制图，并逐一与当前比较：各等级面积、增加与丧失、新异气候，以及分布区中心的迁移轨迹。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentscenarios.py" />
   <source>Give the files as WorldClim or CHELSA deliver them. The GCM, the pathway and the period are read from the names of the files and their folders, and the log lists what was found.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按 WorldClim 或 CHELSA 提供的原样给出文件即可。GCM、路径和时期从文件及其文件夹的名称中读取，日志会列出识别结果。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentscenarios.py" />
   <source>One threshold and one set of breaks, those of the present, are used for every map.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有地图都使用当前的同一个阈值和同一组断点。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentscenarios.py" />
   <source>Folder of scenarios</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>情景文件夹</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentscenarios.py" />
   <source>the mean of the replicates, if the model has some</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各次重复的均值（若模型有重复）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentscenarios.py" />
   <source>the one fit to all presences</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用全部出现点的单次拟合</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentscenarios.py" />
   <source>A raster or band for each variable. All maps are on their grid.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个变量一个栅格或波段。所有地图都采用其网格。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentscenarios.py" />
   <source>Any that are not among those above.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>上面未包含的那些。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentscenarios.py" />
   <source>Every raster in it and in its subfolders is looked at.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>将查看其中及其子文件夹中的每个栅格。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentscenarios.py" />
   <source>or rasters of scenarios</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>或情景栅格</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentscenarios.py" />
   <source>Those of all GCMs, pathways and periods.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有 GCM、路径和时期的栅格。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentscenarios.py" />
   <source>Blank is 4.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留空为 4。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentscenarios.py" />
   <source>Fit to project</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>要投影的拟合</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentscenarios.py" />
   <source>It is used for the present and all scenarios.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于当前和所有情景。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentscenarios.py" />
   <source>Names, such as: soil, slope. Those that plainly no scenario has need not be named.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>名称，如：soil, slope。显然所有情景都没有的变量无需列出。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentscenarios.py" />
   <source>A row for each GCM and their mean, for each pathway, period and zone.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对每个路径、时期和分区，每个 GCM 及其均值各一行。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentscenarios.py" />
   <source>An arrow from each period to the next, for each pathway.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对每个路径，从每个时期指向下一时期的箭头。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentscenarios.py" />
   <source>Gets every map, and for each pathway and period the mean, spread, agreement, classes and change.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>保存每幅地图，以及每个路径和时期的均值、离散度、一致性、等级和变化。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentscenarios.py" />
   <source>Give the scenarios, as a folder or as rasters.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请以文件夹或栅格的形式给出情景。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentscenarios.py" />
   <source>Each map is the mean of the model's {count} replicates.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每幅地图都是模型 {count} 次重复的均值。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxentscenarios.py" />
   <source>the present</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>当前</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>Tune a Maxent model</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Maxent 模型调参</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>Tries every pair of feature classes and regularization multiplier, and keeps the best model.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>尝试特征类型与正则化乘数的每种组合，并保留最佳模型。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>Each setting is tested on presences that were held out. Spatial folds ask whether the model carries over to another region; random folds flatter it, since near records are alike.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每种设置都在留出的出现点上测试。空间分折检验模型能否迁移到其他区域；随机分折会高估模型，因为相邻的记录彼此相似。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>Null models are fitted to random points in place of the presences. A real model should beat nearly all.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>零模型用随机点代替出现点拟合。真实模型应优于几乎所有零模型。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>The best setting goes on to any replicates and jackknife, and gives every result of a Maxent model.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最佳设置会继续用于重复运行和刀切法（如有），并给出 Maxent 模型的全部结果。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>regions with equally many presences</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>出现点数相等的区域</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>random folds</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>随机分折</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>squares dealt to the folds in turn</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>把方格轮流分给各折</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>your own folds, from a field</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>取自字段的自定分折</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>Feature classes to try</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>要尝试的特征类型</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>Sets of the letters L linear, Q quadratic, H hinge, P product and T threshold.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>由字母 L（线性）、Q（二次）、H（铰链）、P（乘积）和 T（阈值）组成的集合。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>Regularization multipliers to try</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>要尝试的正则化乘数</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>A list of numbers.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数字列表。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>How presences are held out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留出出现点的方式。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>Number of folds</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>折数</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>Not used with folds from a field.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>分折取自字段时不使用。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>Fold field</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>分折字段</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>Background points that have this field are split by it too.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>具有此字段的背景点也按它划分。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>Choose by</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>选择依据</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>The report shows the best by each.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>报告显示各依据下的最佳设置。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>Null models</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>零模型</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>0 skips the test; 99 allows p = 0.01.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>0 为跳过检验；99 可使 p 达到 0.01。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>Checkerboard square (km)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>棋盘格边长（千米）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>Blank is an eighth of the records' extent. Without a CRS, it is in the coordinates' unit.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留空则取记录范围的八分之一。没有坐标参照系时采用坐标的单位。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>A row for each setting.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每种设置一行。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>Scores of each fold</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各折的得分</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>A row for each setting and fold.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每种设置和折一行。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>Best feature classes</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最佳特征类型</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>Best regularization multiplier</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最佳正则化乘数</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>p-value against the null models</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>相对零模型的 p 值</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>Choose the field that holds the folds.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请选择保存分折的字段。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/maxenttune.py" />
   <source>the folds are not a checkerboard</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>分折方式不是棋盘格</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/nicheoverlap.py" />
   <source>Niche overlap</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>生态位重叠</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/nicheoverlap.py" />
   <source>Measures how far niches overlap, by Schoener's D and Warren's I: 0 is not at all, 1 is wholly.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用 Schoener's D 和 Warren's I 衡量生态位的重叠程度：0 为完全不重叠，1 为完全重叠。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/nicheoverlap.py" />
   <source>Give finished suitability maps, or else occurrences with predictors. With occurrences, the identity test says whether two species differ by more than a random split of their records would.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请给出已完成的适宜性图，或出现记录及预测变量。使用出现记录时，一致性检验可判断两个物种的差异是否大于随机划分其记录所产生的差异。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/nicheoverlap.py" />
   <source>Suitability maps</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>适宜性图</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/nicheoverlap.py" />
   <source>Two or more, in one output format. Each pair is compared.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>两幅或更多，输出格式须相同。将两两比较。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/nicheoverlap.py" />
   <source>or occurrences</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>或出现记录</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/nicheoverlap.py" />
   <source>Of two or more species, or of the first if the second is a layer of its own.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>两个或更多物种的记录；若第二个物种另有图层，则为第一个物种的记录。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/nicheoverlap.py" />
   <source>Second species</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>第二个物种</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/nicheoverlap.py" />
   <source>In place of a species field.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用于代替物种字段。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/nicheoverlap.py" />
   <source>Shuffles of the identity test</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>一致性检验的置换次数</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/nicheoverlap.py" />
   <source>Each fits two models. With 99, the smallest p-value is 0.01. 0 is no test.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每次拟合两个模型。取 99 时，最小的 p 值为 0.01。0 表示不检验。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/nicheoverlap.py" />
   <source>Overlap</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>重叠度</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/nicheoverlap.py" />
   <source>A row for each pair.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每对一行。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/nicheoverlap.py" />
   <source>Schoener's D of the first pair</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>第一对的 Schoener's D</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/nicheoverlap.py" />
   <source>Warren's I of the first pair</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>第一对的 Warren's I</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/nicheoverlap.py" />
   <source>p-value of D</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>D 的 p 值</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/nicheoverlap.py" />
   <source>p-value of I</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>I 的 p 值</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/nicheoverlap.py" />
   <source>Give either suitability maps, or occurrences with predictors.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请给出适宜性图，或出现记录及预测变量，二者择一。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/nicheoverlap.py" />
   <source>'{a}' and '{b}': Schoener's D {d:.3f}, Warren's I {i:.3f}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{a}”与“{b}”：Schoener's D 为 {d:.3f}，Warren's I 为 {i:.3f}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/nicheoverlap.py" />
   <source>Give from 2 to {most} maps.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请给出 2 至 {most} 幅地图。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/nicheoverlap.py" />
   <source>One map is {one} and the other {other}. Make both in one format.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>一幅图是 {one}，另一幅是 {other}。请用同一格式生成。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/nicheoverlap.py" />
   <source>'{name}' is zero or empty in all cells that are compared.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”在所有参与比较的像元中均为零或为空。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/nicheoverlap.py" />
   <source>'{name}' has values below zero, so it is no suitability.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”含有小于零的值，因此不是适宜性。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/nicheoverlap.py" />
   <source>The usable records are all of one species. Give a second, in the field or as a layer.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>可用的记录都属于同一物种。请在字段中或以图层形式给出第二个物种。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/nicheoverlap.py" />
   <source>That needs {fits:,} fits; the limit is {most:,}. Use fewer species or shuffles, or compare finished maps.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这需要 {fits:,} 次拟合，而上限为 {most:,} 次。请减少物种数或置换次数，或比较已完成的地图。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/nicheoverlap.py" />
   <source>'{name}' has only {count} presence(s), so its overlap is rough.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{name}”只有 {count} 个出现点，因此其重叠度较粗略。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/rangechange.py" />
   <source>Range change</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>分布区变化</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/rangechange.py" />
   <source>Compares two suitability maps: the area gained, lost and kept in km², and the shift of its centre.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>比较两幅适宜性图：增加、丧失和保持的面积（km²），以及分布中心的移动。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/rangechange.py" />
   <source>One threshold, that of the earlier map, is used for both. Gain assumes that the species can get there.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>两幅图使用同一阈值，即较早一幅的阈值。增加的面积假定物种能够到达那里。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/rangechange.py" />
   <source>Suitability before</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变化前的适宜性</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/rangechange.py" />
   <source>The map for today, or the earlier time.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>当前或较早时间的地图。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/rangechange.py" />
   <source>Suitability after</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变化后的适宜性</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/rangechange.py" />
   <source>The same model, in the same format.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>同一模型，同一格式。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/rangechange.py" />
   <source>0 unsuitable, 1 lost, 2 gained, 3 stable.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>0 不适宜，1 丧失，2 增加，3 稳定。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/rangechange.py" />
   <source>Areas</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>面积</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/rangechange.py" />
   <source>A row for each kind of change.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每种变化一行。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/rangechange.py" />
   <source>Centroid shift</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>质心移动</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/rangechange.py" />
   <source>A line from centre to centre.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>连接两个中心的线。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/rangechange.py" />
   <source>Area lost (km²)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>丧失的面积（km²）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/rangechange.py" />
   <source>Area gained (km²)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>增加的面积（km²）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/rangechange.py" />
   <source>Area kept (km²)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>保持的面积（km²）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/rangechange.py" />
   <source>Shift of the centre (km)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>中心移动距离（千米）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/rangechange.py" />
   <source>Direction of the shift (degrees clockwise from north)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>移动方向（自北顺时针的度数）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/rangechange.py" />
   <source>Lost {lost:,.1f} km², gained {gained:,.1f} km², stable {stable:,.1f} km².</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>丧失 {lost:,.1f} km²，增加 {gained:,.1f} km²，稳定 {stable:,.1f} km²。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/rangechange.py" />
   <source>The maps are of different species, '{one}' and '{other}'. Make both from one model, or compare the two species with Niche overlap.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>两幅地图属于不同物种：“{one}”和“{other}”。请用同一个模型生成两者，或用“生态位重叠”比较这两个物种。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/rangechange.py" />
   <source>One map uses coordinates, which no scenario can. Take the map of the folder 'current'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>其中一幅地图使用了坐标，而情景无法使用坐标。请改用“current”文件夹中的地图。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/rangechange.py" />
   <source>One map is the mean of replicates and the other a single fit, so they differ even in the same climate. Project the model again, and take the mean of the replicates, or the single fit, for both.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>一幅地图是各次重复的均值，另一幅是单次拟合，因此即使气候相同也会有差异。请重新投影模型，两者都取各次重复的均值，或都取单次拟合。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/rangechange.py" />
   <source>The maps come from different models, so some of the change is only a difference between those.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>两幅地图来自不同的模型，因此部分变化只是模型之间的差异。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/rangechange.py" />
   <source>The centre moves {km:,.1f} km towards {bearing:.0f}°.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>中心向 {bearing:.0f}° 方向移动 {km:,.1f} 千米。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/rangechange.py" />
   <source>No cell is suitable in one of the maps, so the range has no centre to move.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>其中一幅图没有适宜的像元，因此分布区没有可移动的中心。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/batch.py" />
   <source>Habitat suitability of {count:,} species</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个物种的生境适宜性</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/batch.py" />
   <source>{fitted:,} of {count:,} species got a model.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个物种中有 {fitted:,} 个得到了模型。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/batch.py" />
   <source>{method} The predictors are {names}. A cell suits a species from the threshold of the rule '{rule}'. Suitability is not probability of presence.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{method}预测变量为 {names}。像元达到规则“{rule}”的阈值即适宜该物种。适宜性不是出现概率。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/batch.py" />
   <source>Each species has its own Maxent model.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个物种有各自的 Maxent 模型。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/batch.py" />
   <source>How many species each cell suits. This overstates real richness, since no species fills all its range.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个像元适宜的物种数。这会高估真实的丰富度，因为没有物种会占满其全部适宜区。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/batch.py" />
   <source>Species</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>物种</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/batch.py" />
   <source>AUC is the chance that a presence scores above a background point, and the Boyce index (-1 to 1) whether presences get denser as suitability rises. Both are training scores, which flatter a model, most of all with few presences. Against target-group background AUC is lower, since the easy contrast with unvisited land is gone.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>AUC 是出现点得分高于背景点的概率，Boyce 指数（-1 至 1）表示出现点是否随适宜性升高而变密。两者都是训练得分，会高估模型，出现点少时尤甚。使用目标类群背景时 AUC 较低，因为少了与未调查区域之间容易区分的对比。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/batch.py" />
   <source>Scenario</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>情景</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/batch.py" />
   <source>Presences</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>出现点</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/batch.py" />
   <source>Boyce</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Boyce</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/batch.py" />
   <source>± %</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>± %</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/batch.py" />
   <source>Note</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>备注</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/batch.py" />
   <source>No records were held out, so the scores below flatter the models. To test them, ask for test folds.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有留出任何记录，因此下面的得分偏于乐观。若要检验模型，请设置测试折数。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/batch.py" />
   <source>On held-out records, the median AUC of {count:,} tested species is {median:.2f}, with a range of {least:.2f} to {greatest:.2f}. Chance is 0.5.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在留出的记录上，{count:,} 个受检物种的 AUC 中位数为 {median:.2f}，范围为 {least:.2f} 至 {greatest:.2f}。随机水平为 0.5。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/batch.py" />
   <source>Did fitting together help?</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>联合拟合是否有帮助？</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/batch.py" />
   <source>It helped {helped:,} of {count:,} tested species. The table gives AUC at sites that the fit did not see, for a separate model with a target-group background and for the joint model. A difference of 0.01, or any with few presences, may be chance.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在测试的 {count:,} 个物种中，它对 {helped:,} 个有帮助。表中给出使用目标类群背景的单独模型和联合模型在未参与拟合的地点上的 AUC。0.01 的差异，或出现点很少时的任何差异，都可能出于偶然。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/batch.py" />
   <source>Separate</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>单独</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/batch.py" />
   <source>Joint</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>联合</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/batch.py" />
   <source>Helped</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有帮助</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/batch.py" />
   <source>Joint, with coordinates</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>联合（含坐标）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/batch.py" />
   <source>The species were fitted together, against the sites of all their records: each model mixes a neural network that they share with the species' own Maxent.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各物种以其全部记录的地点为背景联合拟合：每个模型都由各物种共享的神经网络与该物种自己的 Maxent 混合而成。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/batch.py" />
   <source>Only the map 'located' also uses coordinates, so it holds for the present alone.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>只有“located”地图还使用了坐标，因此它只适用于当前。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/charts.py" />
   <source>Suitability ({output})</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>适宜性（{output}）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/charts.py" />
   <source>Training</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>训练</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/charts.py" />
   <source>Test</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>测试</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/charts.py" />
   <source>ROC curve</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>ROC 曲线</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/charts.py" />
   <source>1 − specificity</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>1 − 特异度</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/charts.py" />
   <source>Omission</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>遗漏率</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/charts.py" />
   <source>Area</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>面积</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/charts.py" />
   <source>Omission and area</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>遗漏率与面积</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/charts.py" />
   <source>Cumulative threshold</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>累积阈值</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/charts.py" />
   <source>Boyce curve</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Boyce 曲线</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/charts.py" />
   <source>Suitability (cloglog)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>适宜性（cloglog）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/charts.py" />
   <source>Presences over expected</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>出现点数与期望之比</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/charts.py" />
   <source>With only this variable</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>仅用此变量</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/charts.py" />
   <source>Without it</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>不用此变量</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/charts.py" />
   <source>With all variables</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>使用全部变量</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/charts.py" />
   <source>Test omission</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>测试遗漏率</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/charts.py" />
   <source>Test Boyce index</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>测试 Boyce 指数</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/charts.py" />
   <source>The real model</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>真实模型</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/charts.py" />
   <source>Mean test AUC</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>平均测试 AUC</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/charts.py" />
   <source>Models</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/classes.py" />
   <source>Suitability classes: {layer}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>适宜性等级：{layer}</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/classes.py" />
   <source>Of {total} km², the highest class ({highest}) covers {high:.0%} and the lowest ({lowest}) {low:.0%}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在 {total} km² 中，最高等级（{highest}）占 {high:.0%}，最低等级（{lowest}）占 {low:.0%}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/classes.py" />
   <source>The first break is the threshold. Any classes above it are equal steps, and only rank places.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>第一个断点是阈值。其上的各级为等间隔，仅用于排序。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/classes.py" />
   <source>These breaks only rank places: they do not come from the records, so the lowest class may hold real presences. To say where the species can live, use a threshold rule.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这些断点仅用于排序：它们并非来自记录，因此最低一级也可能包含真实的出现点。要说明物种可在何处生存，请使用阈值规则。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/classes.py" />
   <source>Each area is the sum of its cells' true areas on the ellipsoid.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个面积都是各像元在椭球上真实面积之和。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/classes.py" />
   <source>Areas by zone (km²)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各分区的面积（km²）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/classes.py" />
   <source>Range change: {before} to {after}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>分布区变化：{before} 至 {after}</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/classes.py" />
   <source>The suitable area goes from {before:,.0f} km² to {after:,.0f} km² if the species can reach all new ground, and to {stable:,.0f} km² if it cannot move. These are changes in suitable conditions, not forecasts of where the species will be; check with MESS that the later map is no extrapolation.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>若物种能到达所有新区域，适宜面积从 {before:,.0f} km² 变为 {after:,.0f} km²；若不能迁移，则变为 {stable:,.0f} km²。这些是适宜条件的变化，不是对物种未来分布的预报；请用 MESS 检查后一幅图是否属于外推。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/classes.py" />
   <source>The arrow runs from the centre of the earlier range to that of the later one.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>箭头从较早分布区的中心指向较晚分布区的中心。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/classes.py" />
   <source>Change</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变化</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/classes.py" />
   <source>% of the earlier range</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>占较早分布区的百分比</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>Evaluation of {layer}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{layer} 的评估</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>At {presences:,} presences and {absences:,} absences, a presence outranks {other} {auc:.0%} of the time. Chance is 50%. The scores are honest only if these sites had no part in making the map.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在 {presences:,} 个出现点和 {absences:,} 个未出现点上，出现点得分高于{other}的比例为 {auc:.0%}。随机水平为 50%。只有这些地点未参与制图，得分才可信。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>an absence</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未出现点</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>a random cell</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>随机像元</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>0.5 is chance, and 1 is a perfect ranking.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>0.5 为随机水平，1 为完美排序。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>Standard error of the AUC</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>AUC 的标准误</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>By DeLong's method, for independent sites.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用 DeLong 方法计算，假定各地点独立。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>TSS</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>TSS</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>Sensitivity plus specificity, less 1. 0 is chance.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>灵敏度加特异度再减 1。0 为随机水平。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>From -1 to 1: whether presences get denser as suitability rises.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>从 -1 到 1：出现点是否随适宜性升高而变密。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>The dotted lines are chance. The dot marks the threshold of the first row below.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>点线为随机水平。圆点标出下表第一行的阈值。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>Thresholds</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>阈值</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>Sensitivity is the share of the presences that reach the threshold, and specificity the share of the others that do not. A threshold that is chosen on these same sites flatters the TSS a little.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>灵敏度是达到阈值的出现点的比例，特异度是其他地点中未达到阈值的比例。用同一批地点选出的阈值会使 TSS 略微偏高。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>1 - specificity</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>1 - 特异度</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>Absences</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未出现点</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>Random cells</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>随机像元</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>Values at the sites</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各地点的值</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>Presences found / expected</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>实际 / 期望出现点数</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>An estimated {value:.1%} ± {margin:.1%} of the map's area has the right class ({confidence:g}% interval). Of the {count:,} sampled cells, {plain:.1%} are right.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>估计地图面积的 {value:.1%} ± {margin:.1%} 类别正确（{confidence:g}% 区间）。在 {count:,} 个抽样像元中，{plain:.1%} 正确。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>Each mapped class weighs by its area, however many sites it has (Olofsson and others 2014). That holds for sites that were drawn at random, over the map or within each of its classes. Sites that were picked because they are clear cases make a map look better than it is.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个制图类别按其面积加权，与其地点数无关（Olofsson 等 2014）。这适用于在全图或各类别内随机抽取的地点。因典型易辨而挑选的地点会使地图显得比实际更好。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>The cells of one polygon are alike, so the intervals count each polygon as one site.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>同一多边形内的像元彼此相似，因此计算区间时每个多边形算作一个地点。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>Areas and accuracy by class</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各类别的面积和精度</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>The adjusted area corrects the mapped area for the map's errors. The user's accuracy is the share of a mapped class that really is that class. The producer's accuracy is the share of a real class that the map finds.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>校正面积是根据地图的误差对制图面积所作的修正。用户精度是某制图类别中确属该类别的比例。生产者精度是某真实类别中被地图识别出的比例。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>Mapped km²</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>制图面积（km²）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>Adjusted km²</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>校正面积（km²）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>User's</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用户精度</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>Producer's</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>生产者精度</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>Mapped areas, and adjusted areas with their intervals.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>制图面积，以及校正面积及其区间。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>Sampled cells by observed and mapped class.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按观测类别和制图类别统计的抽样像元数。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>Mapped</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>制图</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>Adjusted</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>校正后</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>At {count:,} sites the typical error (RMSE) is {rmse}, against {plain} for their plain average. The mean error is {bias}. The scores are honest only if these sites had no part in making the map.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在 {count:,} 个地点上，典型误差（RMSE）为 {rmse}，而用其简单平均值预测时为 {plain}。平均误差为 {bias}。只有这些地点未参与制图时，得分才可信。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>An error is the map's value less the observed one. R² is 0 for a map no better than the mean.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>误差为地图值减去观测值。地图不优于均值时，R² 为 0。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>On the line, the map is right.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>位于线上表示地图正确。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>Schoener's D and Warren's I run from 0, no overlap, to 1, the same niche (Warren, Glor and Turelli 2008). D is the share of suitability that the two have in common. I is never lower. Both depend on the study area and on the output format.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Schoener's D 和 Warren's I 的取值从 0（不重叠）到 1（生态位相同）（Warren、Glor 和 Turelli 2008）。D 是两者共有的适宜性所占的比例。I 不会低于 D。两者都取决于研究区和输出格式。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>First</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>第一个</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>Second</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>第二个</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>p of D</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>D 的 p 值</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>p of I</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>I 的 p 值</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>Identity test</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>一致性检验</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>The records of each pair were pooled, split at random and fitted again, {count} times. A p-value of 0.05 or less says that the real models overlap less than chance allows: the niches are not identical. Species that merely live in different regions give that result too. A larger p-value does not prove that the niches are the same.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>将每对物种的记录合并、随机划分并重新拟合，共 {count} 次。p 值不大于 0.05 表示真实模型的重叠低于随机所能解释的程度：两者的生态位不相同。仅仅分布在不同地区的物种也会得到这一结果。较大的 p 值并不能证明生态位相同。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>{a} and {b}: the random splits (bars) and the real overlap (line).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{a} 与 {b}：随机划分（柱）和真实重叠度（线）。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>{a} and {b} have {d:.0%} of their suitability in common (Schoener's D).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{a} 与 {b} 的适宜性有 {d:.0%} 重叠（Schoener's D）。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>No pair shares more, and {a} and {b} share the least, {d:.0%}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有哪一对重叠更多；{a} 与 {b} 重叠最少，为 {d:.0%}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>In the identity test, {count:,} of {all:,} pair(s) overlap less than chance allows (p of D up to 0.05).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在一致性检验中，{all:,} 对中有 {count:,} 对的重叠低于随机所能解释的程度（D 的 p 值不超过 0.05）。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>No identity test was run, so a difference may be chance.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未进行一致性检验，因此差异可能出于偶然。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>Schoener's D</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Schoener's D</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>Warren's I</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Warren's I</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/evaluation.py" />
   <source>Splits</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>划分次数</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>Methods, in ODMAP order</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>方法（按 ODMAP 顺序）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>Adapt this for a paper. Square brackets mark what only you can say.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>可改写后用于论文。方括号标出只有您才能填写的内容。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>Overview</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>概述</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>Assessment</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>评估</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>Prediction</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>预测</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>We modelled the relative habitat suitability of {species} from presence and background data with Maxent (Phillips et al. 2006, 2017), as implemented in the Entropia plugin for QGIS {qgis}, in order to [explain, map or transfer].</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>我们使用 QGIS {qgis} 的 Entropia 插件所实现的 Maxent（Phillips et al. 2006, 2017），根据出现数据和背景数据对 {species} 的相对生境适宜性建模，目的是[解释、制图或迁移]。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>The grid spanned x {west:.8g} to {east:.8g} and y {south:.8g} to {north:.8g} in {crs}, in cells of {cell:.6g}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>网格在 {crs} 中的范围为 x {west:.8g} 至 {east:.8g}、y {south:.8g} 至 {north:.8g}，像元大小为 {cell:.6g}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>We assumed that the species is near equilibrium with these predictors.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>我们假定该物种与这些预测变量接近平衡。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>Of {all:,} records from [source and years], {used:,} were used.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>来自[来源和年份]的 {all:,} 条记录中，使用了 {used:,} 条。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>Left out were: {why}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>排除的记录：{why}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>The background was {count:,} points chosen by [method].</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>背景为用[方法]选取的 {count:,} 个点。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>The background was all {count:,} cells with data.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>背景为全部 {count:,} 个有数据的像元。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>The background was {count:,} cells drawn at random by area (seed {seed}).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>背景为按面积随机抽取的 {count:,} 个像元（种子 {seed}）。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>Both were limited to a study area defined by [reason].</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>两者均限于依据[理由]划定的研究区。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>Sampling bias was factored out with a raster of effort [source].</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>采样偏差用调查强度栅格[来源]加以消除。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>No correction was made for sampling bias.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未对采样偏差作校正。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>{name} (categorical)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{name}（分类）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>The predictors were {names}, from [source and period].</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>预测变量为 {names}，来自[来源和时段]。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>hinge</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>铰链</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>product</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>乘积</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>threshold</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>阈值</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>We used {features} features, a regularization multiplier of {multiplier:g} and the penalties of Maxent 3.4.4, with presences added to the background. {count} features had a nonzero weight.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>我们使用{features}特征、正则化乘数 {multiplier:g} 以及 Maxent 3.4.4 的惩罚，并把出现点加入背景。{count} 个特征的权重非零。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>The fit was run to convergence.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>拟合运行至收敛。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>The fit did not converge.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>拟合未收敛。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>This setting was tuned in {folds} folds of {scheme}: it had {criterion} among {count} combinations of feature classes ({sets}) and multipliers ({multipliers}).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>此设置经 {folds} 折{scheme}调参得到：在特征类型（{sets}）与乘数（{multipliers}）的 {count} 种组合中，它具有{criterion}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>These settings were not tuned in this run.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>本次运行未对这些设置调参。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>Variables were ranked by permutation importance and by relative weights (Johnson 2000).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>变量按置换重要性和相对权重（Johnson 2000）排序。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>A jackknife refitted the model without each and with each alone.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用刀切法分别在去掉每个变量和只用该变量的情况下重新拟合模型。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>Against the background, the training AUC was {auc:.3f}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>相对于背景，训练 AUC 为 {auc:.3f}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>{count} runs of {scheme}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count} 次{scheme}</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>In {how}, the test AUC was {auc:.3f} (SD {sd:.3f}), the greatest TSS {tss:.2f}, the continuous Boyce index {boyce:.2f} and the omission rate at the 10 percentile training threshold {omission:.2f}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在{how}中，测试 AUC 为 {auc:.3f}（标准差 {sd:.3f}），最大 TSS 为 {tss:.2f}，连续 Boyce 指数为 {boyce:.2f}，第 10 百分位训练阈值下的遗漏率为 {omission:.2f}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>a test on independent presences</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对独立出现点的测试</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>undefined</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>无定义</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>The test AUC is against {count:,} absences, in place of the background.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>测试 AUC 是相对 {count:,} 个未出现点（而非背景）计算的。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>Against {count} null models (Bohl et al. 2019), p = {p:.3g}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>与 {count} 个零模型（Bohl et al. 2019）相比，p = {p:.3g}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>[Say whether the response curves are plausible.]</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>[请说明响应曲线是否合理。]</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>Predictions are in the {output} format, and are read as relative suitability, not probability of presence. Beyond the training range, the rule was to {how}. The threshold was {value:.3g} ({rule}).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>预测采用 {output} 格式，应解读为相对适宜性而非出现概率。超出训练范围时的规则为 {how}。阈值为 {value:.3g}（{rule}）。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>[reason]</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>[理由]</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/methods.py" />
   <source>Conditions were outside the training data in {share:.1%} of the cells.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{share:.1%} 的像元的条件超出训练数据的范围。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Habitat suitability: {species}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>生境适宜性：{species}</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>The chosen model</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>选定的模型</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>That is little or no better than chance, 0.5: do not rely on this map.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这几乎不比随机水平（0.5）好：请勿依赖此地图。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>That is better than chance, 0.5, but weak.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这好于随机水平（0.5），但较弱。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>That is clearly better than chance, 0.5.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这明显好于随机水平（0.5）。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>A presence that the model had not seen outranks {other} {auc:.0%} of the time (test AUC {auc:.3f}).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>未参与拟合的出现点得分高于{other}的比例为 {auc:.0%}（测试 AUC {auc:.3f}）。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>a background point</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>背景点</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>The model has not been tested on presences that were held out, so its scores flatter it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型未用留出的出现点测试，因此其得分偏于乐观。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>The suitable area is {area:,.0f} km²: {share:.0%} of the map, at a threshold of {value:.3g}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>阈值为 {value:.3g} 时，适宜面积为 {area:,.0f} km²，占地图的 {share:.0%}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>In the study area, {area:,.0f} km² are suitable: {share:.0%} of it, at a threshold of {value:.3g}. The rest of the map adds {rest:,.0f} km².</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>阈值为 {value:.3g} 时，研究区内的适宜面积为 {area:,.0f} km²，占其 {share:.0%}。地图其余部分另有 {rest:,.0f} km²。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Of {count} settings, the best has the feature classes {features} and the multiplier {multiplier:g}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在 {count} 种设置中，最佳设置的特征类型为 {features}，乘数为 {multiplier:g}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Suitability. White dots are the presences that were used, and the black line is the threshold.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>适宜性。白点为所用的出现点，黑线为阈值。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>With data</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有数据</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>The model compares {presences:,} presences with {points:,} background points on {count} predictor(s).</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型在 {count} 个预测变量上比较 {presences:,} 个出现点与 {points:,} 个背景点。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>It leans most on '{name}'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型最依赖“{name}”。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>What the values mean</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>数值的含义</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>This result is in the {output} format. A higher value means that conditions are more like those at the presences, compared with the background. It is not the probability that the species is there: records of presence cannot tell how common a species is. So 0.8 does not mean four chances in five, and equal values in the maps of two species do not mean the same.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>此结果采用 {output} 格式。数值越高，表示相对于背景，该处的条件越像出现点。它不是物种存在于该处的概率：出现记录无法说明物种有多常见。因此 0.8 并不意味着五分之四的可能，两个物种的地图中相同的值含义也不同。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>The four formats put places in the same order, and differ only in scale.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>四种格式对位置的排序相同，只是尺度不同。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Format</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>格式</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Median presence</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>出现点中位数</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Median background</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>背景中位数</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>How well it does</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型表现</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>The test figures come from {count:,} independent presences.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>测试指标来自 {count:,} 个独立的出现点。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>The test figures are means over {count} runs of {scheme}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>测试指标是 {count} 次{scheme}的均值。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>The map and all else come from the one fit to all presences.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>地图及其余结果均来自对全部出现点的同一次拟合。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>The chance that a presence scores above a background point. Background is not absence, so 1 is out of reach, and a wider study area alone raises it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>出现点得分高于背景点的概率。背景不等于未出现，因此达不到 1，而且仅扩大研究区就会使它升高。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>The true skill statistic: sensitivity plus specificity less 1, at the threshold where that is greatest. 0 is chance. With few test presences, that choice of threshold flatters it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>真实技巧统计量：灵敏度加特异度再减 1，取使其最大的阈值。0 为随机水平。测试出现点较少时，这样选取阈值会使其偏高。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>From -1 to 1: whether presences get steadily denser as suitability rises. A rank correlation over 101 windows, each a tenth of the range of the cloglog values.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>取值 -1 至 1：出现点是否随适宜性升高而稳定变密。它是 101 个窗口上的秩相关，每个窗口为 cloglog 值域的十分之一。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>The share of presences below the 10 percentile threshold. A test figure far above 0.1 is a sign of overfitting.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>低于第 10 百分位阈值的出现点比例。测试值远高于 0.1 是过拟合的迹象。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>The mean log of how much denser the model is at presences than an even spread. Less the penalty, the training gain is {gain:.4f}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型在出现点处的密度与均匀分布之比的对数均值。扣除惩罚后，训练增益为 {gain:.4f}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Training presences against the background, and in red the mean ROC curve of the tests, with one standard deviation on each side. The dotted lines are chance, or for omission what the model expects.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>训练出现点与背景的比较；红色为各次测试的平均 ROC 曲线，两侧各一个标准差。点线为随机水平，对遗漏率则为模型的期望值。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Run</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>运行</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Fitted</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>拟合</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Tested</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>测试</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Where to draw the line</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>阈值的选择</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Calling places suitable or not is a choice between missing presences (omission) and including more land. Take a low threshold to plan a survey or to watch for an invader, and a high one to pick a few best sites. Without such a purpose, max_sss is the usual choice. Fixed breaks such as 0.5 have no meaning of their own.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>判定适宜与否，是在遗漏出现点与纳入更多土地之间取舍。规划调查或监测入侵种时取低阈值，挑选少数最佳地点时取高阈值。没有这类目的时，通常选 max_sss。0.5 这样的固定断点本身没有意义。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Rule</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>规则</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Share of background</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>占背景的比例</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>km² in the study area</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>研究区内的面积（km²）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>p is the chance that a random map of the same area would hold as many test presences.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>p 是面积相同的随机地图包含同样多测试出现点的概率。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Which variables matter</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>哪些变量重要</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Permutation importance is the fall in training AUC when a variable is shuffled. Contribution is the variable's share of the variation in suitability. It is worked out from the final model, so it is not the jar's percent contribution, which depends on the path of its optimiser. Each sums to 100.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>置换重要性是打乱某个变量后训练 AUC 的降幅。贡献率是该变量在适宜性变异中所占的份额，由最终模型算出，因此不同于 maxent.jar 依赖优化路径的贡献百分比。两者的总和均为 100。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>categorical</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>分类</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Training range</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>训练范围</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Permutation importance, %</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>置换重要性（%）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Contribution (path-free), %</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>贡献率（与路径无关，%）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>{count} pair(s) of predictors are strongly correlated: {pairs}. The map bears that well, but either of a pair can take the other's credit, and a projection is at risk where they part.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count} 对预测变量高度相关：{pairs}。这对地图影响不大，但其中一个可能占去另一个的贡献，且在两者不再相关之处，投影有风险。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Jackknife. A long blue bar: the variable tells much alone. A short orange one: it tells what no other does.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>刀切法。蓝条长：该变量单独就提供很多信息。橙条短：它提供了其他变量没有的信息。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Test gain alone</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>单独使用的测试增益</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Test gain without</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>去掉后的测试增益</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Test AUC alone</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>单独使用的测试 AUC</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Test AUC without</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>去掉后的测试 AUC</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Marginal curves: each variable in turn, with the others at their mean (or commonest class) at the presences. Ticks mark the presences, dotted lines the training range, the orange line the threshold, and light blue the range of any refits.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>边际曲线：依次改变每个变量，其他变量取其在出现点的均值（或最常见类别）。短刻线标出出现点，点线为训练范围，橙线为阈值，浅蓝色为各次重新拟合（如有）的范围。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Single-variable curves: a model of each variable alone, which also takes up the effects of those that are correlated with it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>单变量曲线：只用一个变量建立的模型，其中也包含与之相关的变量的效应。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>The optimum is the best value within the training range. The suitable range is the stretch around it where the curve reaches the threshold; an end at the limit of the training range may lie further out.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最适值是训练范围内的最佳取值。适宜范围是其周围曲线达到阈值的区段；若端点位于训练范围的边界，实际端点可能更远。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Optimum</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最适值</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Suitable range</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>适宜范围</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Optimum alone</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>单变量最适值</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>Suitable range alone</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>单变量适宜范围</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>ln(raw) is the sum of weight × feature, less {normaliser:.4f}; the entropy is {entropy:.4f}. Each feature is scaled from low … high to 0 … 1. Neighbouring hinges can stand in for each other, so read the curves rather than single weights.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>ln(raw) 是“权重 × 特征”之和减去 {normaliser:.4f}；熵为 {entropy:.4f}。每个特征从 low … high 缩放到 0 … 1。相邻的铰链特征可以相互替代，因此应解读曲线而不是单个权重。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/model.py" />
   <source>No feature has a weight.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有特征具有权重。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>Climate scenarios: {species}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>气候情景：{species}</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>These are the suitable areas. The table of results also has each zone's classes, gain and loss.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这些是适宜面积。结果表中还有各分区的等级、增加和丧失面积。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>Pathway</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>路径</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>At present {now:,.0f} km² are suitable, from a threshold of {value:.3g}. In the scenarios that becomes between {least:,.0f} and {most:,.0f} km², if the species can reach all new ground. If it cannot move, only the stable area is left. These are changes in suitable conditions, not forecasts of where the species will be.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>以 {value:.3g} 为阈值，当前的适宜面积为 {now:,.0f} km²。若物种能到达所有新区域，各情景下的适宜面积介于 {least:,.0f} 至 {most:,.0f} km²。若物种不能迁移，则只剩稳定区。这些是适宜条件的变化，而不是对物种未来分布的预报。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>The suitable area. Lines follow the mean map of the GCMs, and small dots are the single GCMs.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>适宜面积。折线对应各 GCM 的均值图，小点为单个 GCM。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>Suitable km²</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>适宜面积（km²）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>Least GCM</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>GCM 最小值</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>Most GCM</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>GCM 最大值</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>Suitability classes</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>适宜性等级</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>The present. Its breaks are used for every scenario.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>当前。其断点用于所有情景。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>The classes of the mean over the GCMs.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各 GCM 均值的等级。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>Gain and loss</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>增加与丧失</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>The mean over the GCMs, against the present.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各 GCM 的均值与当前的比较。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>How sure it is</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>结果的可信程度</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>Agreement: how many of the GCMs make a cell suitable.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>一致性：有多少个 GCM 判定像元适宜。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>Spread: the standard deviation of suitability over the GCMs.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>离散度：适宜性在各 GCM 间的标准差。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>Novel climate: in how many of the GCMs some variable is outside its training range. The model has no evidence there.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>新异气候：在多少个 GCM 中有变量超出其训练范围。模型在这些地方没有依据。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>GCM</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>GCM</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>Novel km²</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>新异气候面积（km²）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>The track of the centre</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>中心迁移轨迹</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>The centre of the suitable area, from the present (black) through each period: on the map, and enlarged.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>适宜区的中心从当前（黑色）到各时期的位置：在地图上显示，并附放大图。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>Longitude</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>经度</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>Latitude</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>纬度</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>km from the present</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>距当前中心（km）</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>Bearing</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>方位角</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>Methods</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>方法</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>We projected {fit} to the GCMs {gcms}, under the pathways {pathways} and for the periods {periods}, from [source]. Beyond the training range, the rule was to {how}. For each pathway and period, the {output} maps of the GCMs were averaged. A cell was suitable from {value:.3g} ({rule}), in the present and in every scenario. Areas were measured on the ellipsoid, and the centre of a range is the mean of its cells, weighted by their areas. Climate was called novel where any variable left its training range.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>我们将{fit}投影到 GCM {gcms}，路径为 {pathways}，时期为 {periods}，数据来自[来源]。超出训练范围时的规则为 {how}。对每个路径和时期，将各 GCM 的 {output} 地图取平均。在当前和所有情景中，像元达到 {value:.3g}（{rule}）即为适宜。面积在椭球面上量算，分布区的中心为其各像元按面积加权的平均位置。任一变量超出其训练范围之处称为新异气候。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>the mean of {count} replicates</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各次重复（共 {count} 次）的均值</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/scenarios.py" />
   <source>Present</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>当前</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/tuning.py" />
   <source>The settings that were tried</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>尝试过的设置</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/tuning.py" />
   <source>The ring marks the chosen setting. Higher is better for AUC and Boyce; lower for ΔAICc and omission.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>圆圈标出选中的设置。AUC 和 Boyce 越高越好；ΔAICc 和遗漏率越低越好。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/tuning.py" />
   <source>Best by</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最佳依据</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/tuning.py" />
   <source>Multiplier</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>乘数</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/tuning.py" />
   <source>AICc weighs the fit to all presences against the number of parameters, and is undefined unless there are two more presences than those. The AUC gap is training less test: a wide one means overfitting. The best test score of many is a little optimistic.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>AICc 权衡对全部出现点的拟合与参数个数，出现点须比参数多两个才有定义。AUC 差是训练值减测试值：差距大意味着过拟合。从众多设置中选出的最佳测试得分略偏乐观。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/tuning.py" />
   <source>Parameters</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>参数个数</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/tuning.py" />
   <source>AUC gap</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>AUC 差</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/reports/tuning.py" />
   <source>{count} models were fitted to random background points and tested on the real held-out presences. The chance of doing as well as the real model is p = {p:.3g}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用随机背景点拟合了 {count} 个模型，并在真实的留出出现点上测试。表现与真实模型一样好的概率为 p = {p:.3g}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/scenarios/files.py" />
   <source>No scenario holds any of the variables {names}. Give a folder or rasters whose names or bands say which variable each is, or pair the names in the table of names.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有情景含有变量 {names} 中的任何一个。请给出名称或波段能表明所属变量的文件夹或栅格，或在名称对照表中配对。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/scenarios/files.py" />
   <source>{count:,} raster band(s) are no variable of the model, and are not used.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个栅格波段不是模型的变量，未被使用。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/scenarios/files.py" />
   <source>Every scenario keeps the present {names}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>所有情景都沿用当前的 {names}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/scenarios/files.py" />
   <source>The folder '{folder}' does not exist.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>文件夹“{folder}”不存在。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/scenarios/files.py" />
   <source>Scenario '{name}' is in several files ({files}). {problem} Merge any tiles first.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>情景“{name}”分布在多个文件中（{files}）。{problem}如有分幅，请先合并。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/scenarios/files.py" />
   <source>Scenario '{scenario}' has no raster of '{name}'. Add it, or name it among the predictors that do not change.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>情景“{scenario}”没有“{name}”的栅格。请添加，或将其列入不变的预测变量。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/scenarios/files.py" />
   <source>No scenario has a raster called '{name}', but there are others, such as '{other}'. Pair the two in the table of names, or name it among the predictors that do not change.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>没有情景含有名为“{name}”的栅格，但有其他栅格，如“{other}”。请在名称对照表中将两者配对，或将其列入不变的预测变量。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/scenarios/files.py" />
   <source>Scenario {name}, with the GCMs: {gcms}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>情景 {name}，所含 GCM：{gcms}。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/scenarios/files.py" />
   <source>The pathways and periods do not all have the same GCMs, so their means differ for that reason too.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>各路径和时期的 GCM 不完全相同，这也会使其均值产生差异。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/scenarios/maps.py" />
   <source>Scenario '{name}' has no data where the present rasters have. Check its extent and CRS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>情景“{name}”在当前栅格有数据之处没有数据。请检查其范围和坐标参照系。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/scenarios/maps.py" />
   <source>Up to {count:,} of the present {all:,} cells have no data in a scenario ('{name}'). They count as neither lost nor kept.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>当前的 {all:,} 个像元中，最多有 {count:,} 个在某个情景（“{name}”）中没有数据。它们既不算丧失，也不算保持。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/scenarios/maps.py" />
   <source>Over all scenarios: </source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>综合所有情景：</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/suitabilityclasses.py" />
   <source>Classify suitability</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>适宜性分级</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/suitabilityclasses.py" />
   <source>Cuts a suitability map into classes, and measures the true area of each in km².</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>把适宜性图划分为若干等级，并量算各级的真实面积（km²）。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/suitabilityclasses.py" />
   <source>A threshold rule has a meaning in terms of the records, such as keeping nine tenths of them. Equal and natural breaks only describe the map's numbers, and change with its extent and output format.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>阈值规则对记录有明确的含义，如保留其中的十分之九。等间隔和自然断点只描述地图的数值，会随范围和输出格式而变。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/suitabilityclasses.py" />
   <source>A map of one band, from any program.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>单波段地图，可来自任何程序。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/suitabilityclasses.py" />
   <source>Blank is 2 with a threshold, and otherwise 4.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留空时，有阈值为 2，否则为 4。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/suitabilityclasses.py" />
   <source>From 1, the least suitable.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>从 1（最不适宜）起编号。</translation>
  </message>
  <message>
   <location filename="../../processing/maxent/suitabilityclasses.py" />
   <source>A row for each class.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>每个等级一行。</translation>
  </message>
  <message>
   <location filename="../../processing/measurement_parameters.py" />
   <source>Analyte field</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>分析物字段</translation>
  </message>
  <message>
   <location filename="../../processing/measurement_parameters.py" />
   <source>In a table of several substances, the field that names each row's. Known exports need no choice.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在含多种物质的表中，标明各行所测物质的字段。已知格式的导出文件无需选择。</translation>
  </message>
  <message>
   <location filename="../../processing/measurement_parameters.py" />
   <source>Analyte to use</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>要使用的分析物</translation>
  </message>
  <message>
   <location filename="../../processing/measurement_parameters.py" />
   <source>As it is written in that field, such as Arsenic. Several names, parted by semicolons, are pooled.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按该字段中的写法填写，如 Arsenic。用半角分号分隔的多个名称会合并使用。</translation>
  </message>
  <message>
   <location filename="../../processing/measurement_parameters.py" />
   <source>Unit</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>单位</translation>
  </message>
  <message>
   <location filename="../../processing/measurement_parameters.py" />
   <source>Units that differ by a prefix are converted. Any other mix stops the run.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>仅词头不同的单位会被换算。其他混用情形会使运行停止。</translation>
  </message>
  <message>
   <location filename="../../processing/measurement_parameters.py" />
   <source>Unit of the results</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>结果的单位</translation>
  </message>
  <message>
   <location filename="../../processing/measurement_parameters.py" />
   <source>Such as ug/L. Left blank, it is the commonest unit.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>如 ug/L。留空则取最常见的单位。</translation>
  </message>
  <message>
   <location filename="../../processing/measurement_parameters.py" />
   <source>Validity flag</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有效性标记</translation>
  </message>
  <message>
   <location filename="../../processing/measurement_parameters.py" />
   <source>Rows marked no, false, 0, -1, invalid or rejected are skipped.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>标记为 no、false、0、-1、invalid 或 rejected 的行会被跳过。</translation>
  </message>
  <message>
   <location filename="../../processing/measurement_parameters.py" />
   <source>Added to the date: 13, 13:30 or 1330.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>加到日期上：13、13:30 或 1330。</translation>
  </message>
  <message>
   <location filename="../../processing/measurement_parameters.py" />
   <source>Fields to ignore</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>要忽略的字段</translation>
  </message>
  <message>
   <location filename="../../processing/measurement_parameters.py" />
   <source>These are never taken for an analyte, unit, flag or hour, and rows that differ in them may be merged.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这些字段不会被当作分析物、单位、标记或时刻，在这些字段上不同的行可能被合并。</translation>
  </message>
  <message>
   <location filename="../../processing/parameters.py" />
   <source>Of the text files, such as GBK or windows-1252. Blank is UTF-8, or a layer's own encoding.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>文本文件的编码，如 GBK 或 windows-1252。留空则为 UTF-8，或图层自身的编码。</translation>
  </message>
  <message>
   <location filename="../../processing/parameters.py" />
   <source>Text encoding</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>文本编码</translation>
  </message>
  <message>
   <location filename="../../processing/parameters.py" />
   <source>Extent</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>范围</translation>
  </message>
  <message>
   <location filename="../../processing/parameters.py" />
   <source>Random seed</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>随机种子</translation>
  </message>
  <message>
   <location filename="../../processing/parameters.py" />
   <source>The same seed gives the same result.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>种子相同则结果相同。</translation>
  </message>
  <message>
   <location filename="../../processing/parameters.py" />
   <source>Numbers that mean 'no value', such as -999, -9999. Numbers after the word keep are real, though they look like codes: -999, keep 5000.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>表示“无值”的数字，如 -999, -9999。写在 keep 之后的数字虽然看似代码，却是真实值：-999, keep 5000。</translation>
  </message>
  <message>
   <location filename="../../processing/parameters.py" />
   <source>Missing-value codes</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>缺失值代码</translation>
  </message>
  <message>
   <location filename="../../processing/parameters.py" />
   <source>The fitted model as JSON, to pass on to another step.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>JSON 格式的拟合模型，可传给其他步骤。</translation>
  </message>
  <message>
   <location filename="../../processing/parameters.py" />
   <source>Fitted model</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>拟合的模型</translation>
  </message>
  <message>
   <location filename="../../processing/parameters.py" />
   <source>One HTML file that shows and explains the result.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>展示并解释结果的单个 HTML 文件。</translation>
  </message>
  <message>
   <location filename="../../processing/parameters.py" />
   <source>A folder for each figure of the report as SVG, PDF and a 300 dpi PNG, with its numbers as CSV.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>一个文件夹，保存报告中每幅图的 SVG、PDF 和 300 dpi PNG 文件，以及其数据的 CSV 文件。</translation>
  </message>
  <message>
   <location filename="../../processing/parameters.py" />
   <source>Figures for a paper</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>论文用图</translation>
  </message>
  <message>
   <location filename="../../processing/reports/class_scores.py" />
   <source>Of {count:,} test samples, {accuracy:.1%} were given the right class, against {baseline:.1%} for always naming the commonest.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>{count:,} 个测试样本中有 {accuracy:.1%} 类别正确，而总是猜最常见类别的正确率为 {baseline:.1%}。</translation>
  </message>
  <message>
   <location filename="../../processing/reports/class_scores.py" />
   <source>Balanced accuracy (the mean share of a class that is found)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>平衡精度（各类别被识别出的比例的均值）</translation>
  </message>
  <message>
   <location filename="../../processing/reports/class_scores.py" />
   <source>Cohen's kappa (0 is no better than guessing)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Cohen's kappa（0 表示不优于猜测）</translation>
  </message>
  <message>
   <location filename="../../processing/reports/class_scores.py" />
   <source>AUC (0.5 is no better than guessing)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>AUC（0.5 表示不优于猜测）</translation>
  </message>
  <message>
   <location filename="../../processing/reports/class_scores.py" />
   <source>Log loss (0 is perfect)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>对数损失（0 为完美）</translation>
  </message>
  <message>
   <location filename="../../processing/reports/class_scores.py" />
   <source>Brier score (0 is perfect, 2 is the worst)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Brier 得分（0 为完美，2 为最差）</translation>
  </message>
  <message>
   <location filename="../../processing/reports/class_scores.py" />
   <source>Overall accuracy</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>总体精度</translation>
  </message>
  <message>
   <location filename="../../processing/reports/class_scores.py" />
   <source>Accuracy of always naming the commonest class</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>总是预测最常见类别时的精度</translation>
  </message>
  <message>
   <location filename="../../processing/reports/class_scores.py" />
   <source>Confusion matrix: the number of samples, shaded by their share of the true class.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>混淆矩阵：样本数，按其占真实类别的比例着色。</translation>
  </message>
  <message>
   <location filename="../../processing/reports/class_scores.py" />
   <source>Producer's accuracy, %</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>生产者精度（%）</translation>
  </message>
  <message>
   <location filename="../../processing/reports/class_scores.py" />
   <source>User's accuracy, %</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>用户精度（%）</translation>
  </message>
  <message>
   <location filename="../../processing/reports/class_scores.py" />
   <source>Producer's: the share of a class that is found. User's: how often its name is given rightly.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>生产者精度：一个类别被识别出的比例。用户精度：判为该类别时正确的比例。</translation>
  </message>
  <message>
   <location filename="../../processing/reports/class_scores.py" />
   <source>Calibration: on the diagonal, a reliability of 0.8 is right 8 times in 10. Bars are 95% intervals.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>校准：位于对角线上时，可靠性 0.8 意味着 10 次中对 8 次。竖条为 95% 区间。</translation>
  </message>
  <message>
   <location filename="../../processing/reports/class_scores.py" />
   <source>Reliability (probability of the predicted class)</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>可靠性（预测类别的概率）</translation>
  </message>
  <message>
   <location filename="../../processing/reports/class_scores.py" />
   <source>Share that was right</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>正确的比例</translation>
  </message>
  <message>
   <location filename="../../processing/reports/report.py" />
   <source>Figure {number}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图 {number}.</translation>
  </message>
  <message>
   <location filename="../../processing/reports/report.py" />
   <source>To get each figure as SVG, PDF, PNG and CSV, run again with the output 'Figures for a paper'.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>若要获得每幅图的 SVG、PDF、PNG 和 CSV 文件，请指定输出“论文用图”后重新运行。</translation>
  </message>
  <message>
   <location filename="../../processing/reports/report.py" />
   <source>What was done</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>处理记录</translation>
  </message>
  <message>
   <location filename="../../processing/requirements.py" />
   <source>Entropia needs {name} {needed} or later, and this QGIS has {found}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Entropia 需要 {name} {needed} 或更高版本，而此 QGIS 中为 {found}。</translation>
  </message>
  <message>
   <location filename="../../processing/requirements.py" />
   <source>numpy belongs to QGIS itself. Install a newer build of QGIS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>numpy 属于 QGIS 本身。请安装更新版本的 QGIS。</translation>
  </message>
  <message>
   <location filename="../../processing/requirements.py" />
   <source>In the environment that holds QGIS, run:
{command}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请在 QGIS 所在的环境中运行：
{command}</translation>
  </message>
  <message>
   <location filename="../../processing/requirements.py" />
   <source>Run the OSGeo4W setup, choose Advanced Install and select {system}. Or open the OSGeo4W Shell from the Start menu and run:
{command}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请运行 OSGeo4W 安装程序，选择 Advanced Install 并勾选 {system}。或从“开始”菜单打开 OSGeo4W Shell 并运行：
{command}</translation>
  </message>
  <message>
   <location filename="../../processing/requirements.py" />
   <source>Open Terminal and run:
{command}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请打开“终端”并运行：
{command}</translation>
  </message>
  <message>
   <location filename="../../processing/requirements.py" />
   <source>Then restart QGIS.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>然后重启 QGIS。</translation>
  </message>
  <message>
   <location filename="../../processing/requirements.py" />
   <source>Entropia needs Python packages that this QGIS lacks: {names}. To install them into your profile, choose Plugins &gt; Entropia &gt; Python packages in QGIS. Or install them by hand.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Entropia 需要此 QGIS 所缺少的 Python 包：{names}。若要安装到您的用户配置中，请在 QGIS 中选择“插件 &gt; Entropia &gt; Python 包”。也可以手动安装。</translation>
  </message>
  <message>
   <location filename="../../processing/run.py" />
   <source>Compiling for this computer. It takes up to half a minute, only this once.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>正在为本机编译，最多需要半分钟，仅此一次。</translation>
  </message>
  <message>
   <location filename="../../processing/translation.py" />
   <source>This interface is a machine translation from English.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>本界面由英文机器翻译而成。</translation>
  </message>
  <message>
   <location filename="../../ui/entries.py" />
   <source>Workbench</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>工作台</translation>
  </message>
  <message>
   <location filename="../../ui/entries.py" />
   <source>Load sample data</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>加载示例数据</translation>
  </message>
  <message>
   <location filename="../../ui/entries.py" />
   <source>Python packages…</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Python 包…</translation>
  </message>
  <message>
   <location filename="../../ui/entries.py" />
   <source>Manual</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>手册</translation>
  </message>
  <message>
   <location filename="../../ui/installer/dialog.py" />
   <source>Entropia: Python packages</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Entropia：Python 包</translation>
  </message>
  <message>
   <location filename="../../ui/installer/dialog.py" />
   <source>Package</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>包</translation>
  </message>
  <message>
   <location filename="../../ui/installer/dialog.py" />
   <source>Version</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>版本</translation>
  </message>
  <message>
   <location filename="../../ui/installer/dialog.py" />
   <source>Oldest usable</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>最低可用版本</translation>
  </message>
  <message>
   <location filename="../../ui/installer/dialog.py" />
   <source>Folder</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>文件夹</translation>
  </message>
  <message>
   <location filename="../../ui/installer/dialog.py" />
   <source>Stop</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>停止</translation>
  </message>
  <message>
   <location filename="../../ui/installer/dialog.py" />
   <source>Install</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>安装</translation>
  </message>
  <message>
   <location filename="../../ui/installer/dialog.py" />
   <source>Compile now</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>立即编译</translation>
  </message>
  <message>
   <location filename="../../ui/installer/dialog.py" />
   <source>Installed. You can use Entropia now, with no restart.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已安装。无需重启即可使用 Entropia。</translation>
  </message>
  <message>
   <location filename="../../ui/installer/dialog.py" />
   <source>That failed. You can install the packages by hand.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>安装失败。您可以手动安装这些包。</translation>
  </message>
  <message>
   <location filename="../../ui/installer/dialog.py" />
   <source>Stopped. Nothing was installed.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已停止，未安装任何内容。</translation>
  </message>
  <message>
   <location filename="../../ui/installer/dialog.py" />
   <source>Compiled.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>编译完成。</translation>
  </message>
  <message>
   <location filename="../../ui/installer/dialog.py" />
   <source>Stopped. Each algorithm compiles the rest on its first run.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已停止。各算法会在首次运行时编译其余部分。</translation>
  </message>
  <message>
   <location filename="../../ui/installer/dialog.py" />
   <source>Every package that Entropia needs is here. An algorithm is compiled for this computer on its first run. To spare that wait, compile now, in the background.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Entropia 所需的包均已就绪。算法在首次运行时会为本机编译。若不想届时等待，可以现在在后台编译。</translation>
  </message>
  <message>
   <location filename="../../ui/installer/dialog.py" />
   <source>Entropia needs {packages}, which this QGIS lacks. Install lets pip download what is missing from the Python package index into your QGIS profile. numba takes about 200 MB there. It needs no administrator, and the packages that QGIS has stay as they are.

Folder: {folder}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Entropia 需要 {packages}，而此 QGIS 中没有。点击“安装”后，pip 会从 Python 包索引把缺少的包下载到您的 QGIS 用户配置中。numba 约占 200 MB。无需管理员权限，QGIS 已有的包保持不变。

文件夹：{folder}</translation>
  </message>
  <message>
   <location filename="../../ui/installer/dialog.py" />
   <source>missing</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>缺失</translation>
  </message>
  <message>
   <location filename="../../ui/installer/offer.py" />
   <source>Details…</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>详细信息…</translation>
  </message>
  <message>
   <location filename="../../ui/installer/offer.py" />
   <source>Entropia needs {packages}, which this QGIS lacks.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Entropia 需要 {packages}，而此 QGIS 中没有。</translation>
  </message>
  <message>
   <location filename="../../ui/installer/offer.py" />
   <source>Install…</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>安装…</translation>
  </message>
  <message>
   <location filename="../../ui/installer/packages.py" />
   <source>numpy belongs to QGIS itself, so it is never installed into the profile.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>numpy 属于 QGIS 本身，因此绝不会安装到用户配置中。</translation>
  </message>
  <message>
   <location filename="../../ui/installer/packages.py" />
   <source>Finding versions that suit numpy {version}…</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>正在查找与 numpy {version} 兼容的版本…</translation>
  </message>
  <message>
   <location filename="../../ui/installer/packages.py" />
   <source>Downloading {packages}…</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>正在下载 {packages}…</translation>
  </message>
  <message>
   <location filename="../../ui/installer/packages.py" />
   <source>Trying them out…</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>正在试运行…</translation>
  </message>
  <message>
   <location filename="../../ui/installer/packages.py" />
   <source>pip says that the packages are installed, but their files are gone.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>pip 显示这些包已安装，但其文件已不存在。</translation>
  </message>
  <message>
   <location filename="../../ui/installer/packages.py" />
   <source>The Python program of this QGIS could not be found.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>找不到此 QGIS 的 Python 程序。</translation>
  </message>
  <message>
   <location filename="../../ui/installer/tasks.py" />
   <source>Entropia: installing {packages}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Entropia：正在安装 {packages}</translation>
  </message>
  <message>
   <location filename="../../ui/installer/tasks.py" />
   <source>Entropia: compiling for this computer</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Entropia：正在为本机编译</translation>
  </message>
  <message>
   <location filename="../../ui/installer/tasks.py" />
   <source>Compiling: {algorithm}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>正在编译：{algorithm}</translation>
  </message>
  <message>
   <location filename="../../ui/samples.py" />
   <source>The samples, their credits and the example models are in {folder}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>示例数据及其来源说明和示例模型位于 {folder}</translation>
  </message>
  <message>
   <location filename="../../ui/samples.py" />
   <source>Sample: PM10 in Germany</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>示例：德国的 PM10</translation>
  </message>
  <message>
   <location filename="../../ui/samples.py" />
   <source>Sample: metals by the Meuse</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>示例：默兹河畔的金属</translation>
  </message>
  <message>
   <location filename="../../ui/samples.py" />
   <source>Sample: synthetic island</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>示例：合成岛屿</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/dock.py" />
   <source>Entropia workbench</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>Entropia 工作台</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/dock.py" />
   <source>Export</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>导出</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/dock.py" />
   <source>Model file…</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>模型文件…</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/dock.py" />
   <source>PyQGIS script…</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>PyQGIS 脚本…</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/dock.py" />
   <source>Run again</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>重新运行</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/dock.py" />
   <source>Back</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>上一步</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/dock.py" />
   <source>Next</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>下一步</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/dock.py" />
   <source>Help</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>帮助</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/export.py" />
   <source>Saved {file}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已保存 {file}</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/export.py" />
   <source>'{layer}' is temporary, joined or has unsaved edits, so the script needs this project to be open.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{layer}”是临时图层、含有连接或有未保存的编辑，因此脚本需要在此工程打开时运行。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/form.py" />
   <source>Advanced</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>高级</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/maps.py" />
   <source>These maps are too large to keep inside the project. To keep them, export the layers.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这些地图太大，无法保存在工程内。若要保留，请导出图层。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/plans.py" />
   <source>Choose a layer of observations in step 1. To try one: Plugins &gt; Entropia &gt; Load sample data.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请在第 1 步选择观测图层。若要试用：插件 &gt; Entropia &gt; 加载示例数据。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/plans.py" />
   <source>Means by period keep neither depths nor secondary variables. Clear the period in step 3.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>按时段平均不保留深度和辅助变量。请在第 3 步中清空时段。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/plans.py" />
   <source>New places are chosen for one variable without depth. Clear the others in step 1.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>新位置只能针对不带深度的单个变量选取。请在第 1 步中清空其他项。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/plans.py" />
   <source>A covariate is no longer in the project. Untick it in step 1.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>有协变量已不在工程中。请在第 1 步中取消勾选。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/plans.py" />
   <source>The mask is no longer in the project. Choose another, or none.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>掩膜已不在工程中。请另选一个，或不使用掩膜。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/covariance.py" />
   <source>The curve should follow the dots, above all at short lags. Move a sill or a range to change it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>曲线应贴合各点，尤其是在短滞后处。调整基台值或变程即可改变曲线。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/covariance.py" />
   <source>Type here to add or remove a structure, or to change a family or the anisotropy.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在此输入，可增删结构，或更改函数族或各向异性。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/covariance.py" />
   <source>Fit from here</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>从此拟合</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/covariance.py" />
   <source>Keep these structures, and fit their numbers.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>保留这些结构，并拟合其数值。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/covariance.py" />
   <source>Automatic</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>自动</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/covariance.py" />
   <source>How to fit</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>拟合方式</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/covariance.py" />
   <source>Your covariance.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>您设定的协方差。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/covariance.py" />
   <source>Automatic choice.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>自动选择。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/covariance_editor.py" />
   <source>Partial sill</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>偏基台值</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/covariance_editor.py" />
   <source>Range in time</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>时间变程</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/covariance_editor.py" />
   <source>'{text}' is not a number.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>“{text}”不是数字。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/data.py" />
   <source>Choose the observations. Every later step starts from an automatic choice.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>请选择观测数据。后续每一步都从自动选择开始。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/data.py" />
   <source>Covariates, secondary variables and depth</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协变量、辅助变量和深度</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/data.py" />
   <source>Soft data and reading</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>软数据与读取</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/data.py" />
   <source>BME models the field on a scale where it is roughly bell-shaped. Results stay in the data's units.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>BME 在大致呈钟形分布的尺度上对场建模。结果仍采用数据的单位。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/data.py" />
   <source>Automatic choice: {name}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>自动选择：{name}。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/data.py" />
   <source>Look at the stations' series and at one time. With a period, the later steps use the period means.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>查看各站点的序列和某一时间的情况。设置时段后，后续步骤使用时段均值。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/data.py" />
   <source>Explore</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>探索</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/data.py" />
   <source>The values on the working scale.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>工作尺度上的值。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/estimate.py" />
   <source>Map the mean and its uncertainty. With a threshold, also the probability of exceeding it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>绘制均值及其不确定性。给出阈值时，还绘制超过阈值的概率。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/estimate.py" />
   <source>Use the extent in view</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>使用当前视图范围</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/estimate.py" />
   <source>Make the map</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>生成地图</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/estimate.py" />
   <source>Click the map to see the posterior at a point.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>点击地图可查看某一点的后验。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/estimate.py" />
   <source>The study has changed since the map was made. Make it again.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>地图生成后研究已有更改。请重新生成。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/point.py" />
   <source>What is known at one place: its posterior at the time on the map, and the series around that time.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>某一位置的已知情况：地图当前时间的后验，以及该时间前后的序列。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/point.py" />
   <source>Point</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>点位</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/point.py" />
   <source>Pick a point on the map</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>在地图上选取一点</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/point.py" />
   <source>There is no estimate at this point.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>此点没有估计值。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/point.py" />
   <source>Posterior</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>后验</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/point.py" />
   <source>How likely each value is at this point.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>此点取各个值的可能性。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/point.py" />
   <source>This is a hard observation, so its value is known exactly.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>这是硬观测，其值是精确已知的。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/point.py" />
   <source>Exactly {mean:.6g}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>恰为 {mean:.6g}。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/point.py" />
   <source>Mean {mean:.4g}, sd {sd:.3g}, {confidence:g}% interval {lower:.4g} to {upper:.4g}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>均值 {mean:.4g}，标准差 {sd:.3g}，{confidence:g}% 区间为 {lower:.4g} 至 {upper:.4g}。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/point.py" />
   <source>Probability above {threshold:g}: {share:.1%}.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>超过 {threshold:g} 的概率：{share:.1%}。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/sample.py" />
   <source>Where to sample next: the places where new samples would improve the map most.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>下一步采样位置：新样本最能改善地图的位置。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/sample.py" />
   <source>Sample</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>采样</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/sample.py" />
   <source>Add the places to the project</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>将这些位置添加到工程</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/sample.py" />
   <source>The layer is temporary. To keep it, right-click it and choose Make Permanent.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>该图层是临时图层。若要保留，请右键单击它并选择“永久保存”。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/trend.py" />
   <source>A trend is a broad pattern that is removed before estimation and added back after. Move a range to smooth more or less.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>趋势是总体格局，估计前去除，估计后加回。调整变程可改变平滑程度。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/trend.py" />
   <source>The charts show what smoothing would remove. Edit a range to use it.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>图表显示平滑将去除的部分。编辑变程即可启用。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/validate.py" />
   <source>Rows are held out and predicted from the others, to show how far the map can be trusted.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>留出部分行并由其余行预测，以显示地图的可信程度。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/validate.py" />
   <source>Validate</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>验证</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/steps/validate.py" />
   <source>Validation</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>验证</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/study.py" />
   <source>The covariance is automatic again, since what it described has changed. Yours was: {formula}</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>协方差所描述的对象已改变，因此恢复为自动。您原先的设定：{formula}</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/widgets.py" />
   <source>Cancel</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>取消</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/worker.py" />
   <source>Cancelled.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>已取消。</translation>
  </message>
  <message>
   <location filename="../../ui/workbench/worker.py" />
   <source>Cancelled, since the study has changed.</source>
   <translatorcomment>Machine translation</translatorcomment>
   <translation>研究已更改，因此已取消。</translation>
  </message>
 </context>
</TS>
