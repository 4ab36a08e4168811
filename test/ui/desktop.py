"""A user's hands and eyes, for scripts that run inside the QGIS desktop."""

import time

from qgis import utils
from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QCoreApplication, QEvent, QEventLoop, QPoint, Qt, QTimer
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QAction, QApplication, QDockWidget, QFileDialog, QLineEdit, QWidget

window, canvas = utils.iface.mainWindow(), utils.iface.mapCanvas()


def pause(milliseconds=20):
    """Unlike QTest.qWait, this lets Python's other threads run."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait_until(condition, seconds=300):
    end = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < end, "waited too long"
        pause()


def refuse_questions():
    """A dialog that nobody expects would wait for ever."""

    def look():
        dialog = QApplication.activeModalWidget()
        assert dialog is None or isinstance(dialog, QFileDialog), f"QGIS asks: {dialog.windowTitle()}"

    QTimer(window, interval=1000, timeout=look).start()


def menu(name):
    window.findChild(QAction, f"entropia_{name}").trigger()
    pause()


def workbench():
    return window.findChild(QDockWidget, "entropia_workbench_dock")


def settle():
    for _ in range(2):  # a result that arrives starts a drawing
        pause(40)
        wait_until(lambda: not (workbench().busy or canvas.isDrawing() or QgsApplication.taskManager().count()))


def widget(name):
    """The widget of that name on the page in sight, or else the one that is visible in the panel."""
    own = workbench().page.findChildren(QWidget, name)
    return own[0] if own else next(one for one in workbench().findChildren(QWidget, name) if one.isVisible())


def press(name):
    QTest.mouseClick(widget(name), Qt.MouseButton.LeftButton)


def enter(name, text):
    box = widget(name) if isinstance(widget(name), QLineEdit) else widget(name).box
    box.selectAll()
    QTest.keyClick(box, Qt.Key.Key_Delete)
    QTest.keyClicks(box, text)
    QTest.keyClick(box, Qt.Key.Key_Return)


def choose(name, text):
    box = widget(name)
    box.setCurrentIndex(next(row for row in range(box.count()) if box.itemText(row).partition(":")[0] == text))
    box.activated[int].emit(box.currentIndex())


def go_to(number):
    bar = workbench().steps.tabBar()
    QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.tabRect(number - 1).center())
    settle()


def click_map(x, y):
    pixel = canvas.getCoordinateTransform().transform(x, y)
    QTest.mouseClick(canvas.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(*(round(at) for at in pixel)))
    settle()


def export(position, path):
    """Choose an entry of the Export menu, and answer its dialog."""

    def answer():
        dialog = next(one for one in workbench().findChildren(QFileDialog) if one.isVisible())
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    QTimer.singleShot(100, answer)
    widget("export").menu().actions()[position].trigger()
    settle()
