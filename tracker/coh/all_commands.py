"""Every command of a Conflict of Heroes game."""

from tracker.coh import actions, commands, initiative, rounds, setup, victory

AnyCohCommand = (
    actions.Activate
    | actions.Pass
    | actions.SetAps
    | actions.SetStress
    | actions.SpentCheck
    | actions.Stall
    | actions.TopUp
    | commands.ChangeLoss
    | commands.GainCaps
    | commands.LoseUnit
    | commands.NextRound
    | commands.PayForRoll
    | commands.SetCaps
    | commands.SpendCaps
    | commands.StrikeLoss
    | commands.SufferSniper
    | initiative.Bid
    | initiative.RollInitiative
    | initiative.SetInitiative
    | rounds.PlayOn
    | rounds.SetLastRound
    | rounds.SetRound
    | rounds.TickOff
    | setup.AddCommander
    | setup.ChooseRules
    | setup.CountLosses
    | setup.JoinSide
    | setup.MergeCommands
    | setup.RemoveCommander
    | setup.RenameCommander
    | setup.SetAdjustment
    | setup.SetAllowance
    | setup.SetEdition
    | victory.PlaceVpMarker
    | victory.Score
    | victory.SetVp
)
