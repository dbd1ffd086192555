"""Every command of an ASL game."""

from tracker.asl import card_changes, commands

AnyAslCommand = (
    card_changes.ChangeCard
    | card_changes.CorrectCards
    | card_changes.RestoreCard
    | commands.AddVehicles
    | commands.MoveVehicles
    | commands.Reletter
    | commands.RemoveVehicles
    | commands.RenameSide
    | commands.Reveal
    | commands.SetCardElite
    | commands.SetDate
    | commands.SetSideElite
    | commands.SetTheater
    | commands.SetTrack
    | commands.SetVehicleElite
)
