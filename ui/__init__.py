"""The menu, the workbench and the installer. They run Processing algorithms and hold no mathematics."""
