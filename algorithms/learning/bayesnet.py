"""A fitted hybrid Bayesian network classifier.

A class's likelihood is P(x_discrete | c) sum_h w_ch N(x_continuous; mu_ch, S_ch), where h is a hidden subclass and
each node has at most one other input as a parent (a tree-augmented network). It is calibrated by `tempered` before
it meets the prior.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ..core.arrays import Floats, Ints, arange, cumsum
from ..core.modelfile import Format
from ..messages import tr
from . import discrete_tree, gaussian_tree
from .learner import Learner
from .samples import Variable, checked_array

LIGHT_TAIL = 1e6


@dataclass(frozen=True)
class Nodes:
    """A forest over some inputs, parents first. `parents` are positions in `inputs`, or -1.

    `strengths` is each node's mutual information with its parent given the class, in nats.
    """

    inputs: Ints
    parents: Ints
    strengths: Floats

    def to_json(self) -> dict[str, Any]:
        return {key: values.tolist() for key, values in asdict(self).items()}

    @classmethod
    def from_json(cls, content: Mapping[str, Any]) -> Nodes:
        inputs = checked_array(content["inputs"], -1, least=-1).astype(np.intp)
        parents = checked_array(content["parents"], len(inputs), least=-1.5).astype(np.intp)
        if np.any(parents >= arange(len(inputs))):
            raise ValueError(tr("a node comes before its parent"))
        return cls(inputs, parents, checked_array(content["strengths"], len(inputs)))


@dataclass(frozen=True)
class Mixture:
    """One class's subclasses: their shares, and their (mean, sd, correlation with the parent) by continuous node."""

    weights: Floats
    components: Floats


@dataclass(frozen=True)
class BayesNet(Learner):
    """`cuts` holds, for each discrete node, the inner edges of its bins if it stands for a number."""

    continuous: Nodes
    mixtures: tuple[Mixture, ...]
    discrete: Nodes
    cuts: tuple[Floats, ...]
    tables: tuple[Floats, ...]
    temperature: float = 1.0
    tail: float = LIGHT_TAIL

    def log_likelihoods(self, columns: Floats) -> Floats:
        """ln P(observed inputs | class), untempered: (classes, rows) from (inputs, rows)."""
        values = np.ascontiguousarray(columns[self.continuous.inputs], float)
        components = np.concatenate([mixture.components for mixture in self.mixtures])
        joint = gaussian_tree.log_densities(values, self.continuous.parents, components)
        joint += np.log(np.concatenate([mixture.weights for mixture in self.mixtures]))[:, None]
        ends = cumsum([len(mixture.weights) for mixture in self.mixtures])
        likelihoods = np.array([log_sum(part) for part in np.split(joint, ends[:-1])])
        if self.tables:
            codes = discrete_codes(columns, self.variables, self.discrete.inputs, self.cuts)
            likelihoods += discrete_tree.log_probabilities(codes, self.discrete.parents, self.tables)
        return likelihoods

    def _outputs(self, columns: Floats) -> Floats:
        present = len(columns) - np.isnan(columns).sum(axis=0)
        # The overconfidence comes from counting related inputs as if they were news, so it fades as inputs go missing.
        temperature = self.temperature ** np.sqrt(present / len(columns))
        scores = tempered(self.log_likelihoods(columns), temperature, self.tail)
        scores[:, present == 0] = np.nan
        return scores

    def save(self, path: str | Path) -> None:
        mixtures = [{"weights": m.weights.tolist(), "components": m.components.tolist()} for m in self.mixtures]
        own = {
            "temperature": self.temperature,
            "tail": self.tail,
            "continuous": self.continuous.to_json(),
            "mixtures": mixtures,
            "discrete": self.discrete.to_json(),
            "cuts": [cuts.tolist() for cuts in self.cuts],
            "tables": [table.tolist() for table in self.tables],
        }
        FORMAT.save(path, self._common_json() | own)


def tempered(log_likelihoods: Floats, temperature: Floats | float, tail: float) -> Floats:
    """-tail ln(1 + d / (tail T)), where d is how far a class's log likelihood lies below the best class's.

    Near ties this divides by the temperature T. Far from them it grows only slowly, since real classes have heavier
    tails than a Gaussian.
    """
    return -tail * np.log1p((log_likelihoods.max(axis=0) - log_likelihoods) / (tail * temperature))


def log_sum(logs: Floats) -> Floats:
    """ln sum exp over the first axis."""
    if len(logs) == 1:
        return logs[0]
    top = logs.max(axis=0)
    return top + np.log(np.exp(np.maximum(logs - top, -50)).sum(axis=0))  # exp is slow where it underflows


def discrete_codes(columns: Floats, variables: tuple[Variable, ...], inputs: Ints, cuts: tuple[Floats, ...]) -> Ints:
    """The state of each discrete node, (nodes, rows), or -1 where it is missing."""
    codes = np.empty((len(inputs), columns.shape[1]), np.intp)
    for node, (index, edges) in enumerate(zip(inputs, cuts, strict=True)):
        values = columns[index]
        states = values if variables[index].categories else np.searchsorted(edges, values)
        codes[node] = np.where(np.isnan(values), -1, states)
    return codes


def _parse(content: dict[str, Any]) -> BayesNet:
    target, variables, classes, priors = Learner.parse_common(content)
    continuous, discrete = Nodes.from_json(content["continuous"]), Nodes.from_json(content["discrete"])
    if sorted([*continuous.inputs, *discrete.inputs]) != list(range(len(variables))) or not classes:
        raise ValueError(tr("the nodes do not match the inputs"))
    mixtures = []
    for _, mixture in zip(classes, content["mixtures"], strict=True):
        weights = checked_array(mixture["weights"], -1, least=0)
        components = checked_array(mixture["components"], len(weights), 3, len(continuous.inputs))
        checked_array([weights.sum(), *components[:, 1].flat, *(1 - components[:, 2] ** 2).flat], -1, least=0)
        mixtures.append(Mixture(weights, components))
    cuts = tuple(checked_array(edges, -1) for edges in content["cuts"])
    states = [len(variables[i].categories) or len(edges) + 1 for i, edges in zip(discrete.inputs, cuts, strict=True)]
    tables = tuple(
        checked_array(table, 1 if parent < 0 else states[parent], count, len(classes), least=0)
        for table, parent, count in zip(content["tables"], discrete.parents, states, strict=True)
    )
    calibration = checked_array([content["temperature"], content["tail"]], 2, least=0).tolist()
    return BayesNet(
        target, variables, classes, priors, continuous, tuple(mixtures), discrete, cuts, tables, *calibration
    )


FORMAT = Format("entropia-bayesnet", 1, _parse)
