"""Every command of an ASL game."""

from tracker.asl.actions import (
    card_changes,
    clock,
    counters,
    game_over,
    notes,
    scenario,
    secrecy,
    set_track,
    special_rules,
    tallies,
)
from tracker.asl.dice import rolls
from tracker.asl.gunnery import acquisition, shoot, stepwise, waiting_hit
from tracker.asl.rules import due

AnyAslCommand = (
    card_changes.ChangeCard
    | card_changes.CorrectCards
    | card_changes.RestoreCard
    | clock.EndPlayerTurn
    | clock.SetClock
    | clock.SetFirstPlayer
    | set_track.Reveal
    | set_track.SetTrack
    | counters.AddVehicles
    | counters.Enter
    | counters.MoveVehicles
    | counters.Reletter
    | counters.RemoveVehicles
    | counters.SetEntry
    | due.Skip
    | game_over.OpenSecrets
    | notes.MoveNote
    | notes.WriteNote
    | rolls.Roll
    | scenario.RenameSide
    | scenario.SetCardElite
    | scenario.SetDate
    | scenario.SetSideElite
    | scenario.SetTheater
    | scenario.SetVehicleElite
    | secrecy.HideVehicles
    | secrecy.KeepSecret
    | secrecy.RevealVehicles
    | shoot.Shoot
    | acquisition.SetAcquisition
    | waiting_hit.DropHit
    | stepwise.RollToHit
    | waiting_hit.RollToKill
    | special_rules.SetRule
    | special_rules.ShowColumn
    | tallies.AdjustPoints
    | tallies.AdjustTally
    | tallies.NameTally
    | tallies.RemoveTally
    | tallies.SetTally
)
