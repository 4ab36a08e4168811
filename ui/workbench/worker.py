"""Runs a plan's calls one after another as background tasks of QGIS."""

from __future__ import annotations

from collections import OrderedDict
from functools import partial
from typing import Any

from qgis.core import QgsApplication, QgsProcessingAlgRunnerTask, QgsProcessingContext, QgsProject, QgsTask
from qgis.PyQt.QtCore import QEventLoop, QObject, pyqtSignal

from ...algorithms.messages import InputError, tr
from ...processing.reports.reader import Reader
from .calls import Invocation, Outcome, Plan


class OutcomeCache:
    """The outcomes that were used last. `generation` counts how often they were all forgotten."""

    _SIZE = 16

    def __init__(self) -> None:
        self.generation = 0
        self._outcomes: OrderedDict[Invocation, Outcome] = OrderedDict()

    def recall(self, call: Invocation) -> Outcome | None:
        if call in self._outcomes:
            self._outcomes.move_to_end(call)
        return self._outcomes.get(call)

    def keep(self, outcome: Outcome) -> None:
        # Their mask may be edited, and nothing builds on them.
        if outcome.call.algorithm not in ("bmegrid", "sampledesign"):
            self._outcomes[outcome.call] = outcome
        if len(self._outcomes) > self._SIZE:
            self._outcomes.popitem(last=False)

    def forget(self) -> None:
        self.generation += 1
        self._outcomes.clear()


class _Job:
    """A task, with the Python objects that must outlive it."""

    def __init__(self, call: Invocation, project: QgsProject, generation: int) -> None:
        self.call, self.generation, self.feedback, self.context = call, generation, Reader(), QgsProcessingContext()
        self.context.setProject(project)
        self.algorithm = QgsApplication.processingRegistry().createAlgorithmById(f"entropia:{call.algorithm}")
        parameters = call.parameters(project)
        for valid, cause in (
            self.algorithm.canExecute(),
            self.algorithm.checkParameterValues(parameters, self.context),
        ):
            if not valid:
                raise InputError(cause)
        flags = QgsTask.Flag.CanCancel | QgsTask.Flag.CancelWithoutPrompt | QgsTask.Flag.Silent
        self.task = QgsProcessingAlgRunnerTask(self.algorithm, parameters, self.context, self.feedback, flags)


class Worker(QObject):
    """Follows one plan at a time. A new plan cancels the call under way, unless it needs the same one."""

    began = pyqtSignal(str)
    progressed = pyqtSignal(float)
    ended = pyqtSignal(str)
    """The plan is over. Gives the cause if it failed or was cancelled, and otherwise nothing."""

    def __init__(self, project: QgsProject, cache: OutcomeCache, parent: QObject) -> None:
        super().__init__(parent)
        self._project, self._cache = project, cache
        self._plan: Plan[Any] | None = None
        self._job: _Job | None = None
        self._unfinished: set[_Job] = set()

    @property
    def busy(self) -> bool:
        return self._plan is not None

    def start(self, plan: Plan[Any]) -> None:
        self._plan = plan
        self._advance(None)

    def drop(self) -> None:
        """Forget the plan. Its call runs on, since the next plan may want it."""
        self._plan = None

    def cancel(self) -> None:
        if self._plan or self._job:
            self._end(tr("Cancelled."))

    def interrupt(self) -> None:
        """Cancel a plan that waits for a call. One that is itself changing the study goes on."""
        if self._job is not None:
            self._end(tr("Cancelled, since the study has changed."))

    def shut_down(self) -> None:
        """Cancel, and wait until no task uses the plugin's code."""
        self.cancel()
        while self._unfinished:
            loop = QEventLoop()
            next(iter(self._unfinished)).task.executed.connect(loop.quit)
            loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def _advance(self, outcome: Outcome | None) -> None:
        assert self._plan is not None
        try:
            call = next(self._plan) if outcome is None else self._plan.send(outcome)
            while known := self._cache.recall(call):
                call = self._plan.send(known)
            self._run(call)
        except StopIteration:
            self._end("")
        except InputError as error:
            self._end(str(error))
        except Exception as error:
            self._end(str(error))
            raise

    def _run(self, call: Invocation) -> None:
        if self._job is None or (self._job.call, self._job.generation) != (call, self._cache.generation):
            self._abandon()
            self._job = job = _Job(call, self._project, self._cache.generation)
            self._unfinished.add(job)
            job.task.progressChanged.connect(self.progressed)
            job.task.executed.connect(partial(self._finished, job))
            QgsApplication.taskManager().addTask(job.task)
        self.began.emit(self._job.algorithm.displayName())

    def _finished(self, job: _Job, succeeded: bool, results: dict[str, Any]) -> None:
        self._unfinished.discard(job)
        if job is not self._job:
            return
        self._job, outcome = None, Outcome(job.call, results, job.context, job.feedback)
        if succeeded and job.generation == self._cache.generation:
            self._cache.keep(outcome)
        if self._plan is None:
            return
        if succeeded:
            self._advance(outcome)
        else:
            self._end("\n".join(job.feedback.errors) or tr("Cancelled."))

    def _abandon(self) -> None:
        job, self._job = self._job, None
        if job is not None:
            job.task.progressChanged.disconnect(self.progressed)
            job.task.cancel()

    def _end(self, cause: str) -> None:
        self._plan = None
        self._abandon()
        self.ended.emit(cause)
