"""Every command of a Conflict of Heroes game."""

from tracker.coh import commands

AnyCohCommand = (
    commands.AddCommander
    | commands.GainCaps
    | commands.LoseUnit
    | commands.NextRound
    | commands.RemoveCommander
    | commands.RenameCommander
    | commands.SetAllowance
    | commands.SetCaps
    | commands.SetEdition
    | commands.SpendCaps
    | commands.StrikeLoss
)
