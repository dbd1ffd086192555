"""The Qt window: it draws the nodes of `ui.screens`, and hands their actions to `ui.app`. It knows no game."""
