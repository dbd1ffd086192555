"""Every command of an ASL game."""

from tracker.asl.actions import (
    card_changes,
    clock,
    counters,
    equipment,
    game_over,
    gun_moves,
    notes,
    scenario,
    scenario_card,
    secrecy,
    set_track,
    special_rules,
    tallies,
)
from tracker.asl.actions.add_pieces import AddGuns, AddVehicles
from tracker.asl.dice import rolls
from tracker.asl.gunnery import acquisition, shoot, stepwise, waiting_hit
from tracker.asl.ift import first_roll, waiting
from tracker.asl.infantry import commands as infantry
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
    | AddGuns
    | AddVehicles
    | counters.Enter
    | counters.MoveVehicles
    | counters.Reletter
    | counters.RemoveVehicles
    | counters.SetEntry
    | due.Skip
    | equipment.Equip
    | game_over.OpenSecrets
    | infantry.BeginAssault
    | infantry.ContinueAssault
    | infantry.DropAssault
    | infantry.SetShotsFired
    | infantry.SetSquads
    | gun_moves.HookUp
    | gun_moves.Limber
    | gun_moves.SetBoreSight
    | gun_moves.Unhook
    | notes.MoveNote
    | notes.WriteNote
    | rolls.Roll
    | scenario.RenameSide
    | scenario.SetCardElite
    | scenario.SetDate
    | scenario.SetSideElite
    | scenario.SetTheater
    | scenario.SetVehicleElite
    | scenario_card.SetGround
    | scenario_card.SetLength
    | scenario_card.SetNumber
    | scenario_card.SetSideFigure
    | scenario_card.SetWeather
    | scenario_card.WriteCaption
    | scenario_card.WriteSpecialRule
    | scenario_card.WriteVictory
    | secrecy.HideVehicles
    | secrecy.KeepSecret
    | secrecy.RevealVehicles
    | shoot.Shoot
    | acquisition.SetAcquisition
    | waiting_hit.DropHit
    | stepwise.RollToHit
    | waiting_hit.RollToKill
    | first_roll.RollIftAttack
    | waiting.RollIftNext
    | waiting.DropIftAttack
    | special_rules.SetRule
    | special_rules.ShowColumn
    | tallies.AdjustPoints
    | tallies.AdjustTally
    | tallies.NameTally
    | tallies.RemoveTally
    | tallies.SetTally
)
