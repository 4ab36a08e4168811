"""The pages of the workbench, one for each step of a study."""
