use crate::{backstage::Backstage, progress, shipped, themed};
use fastrand::Rng;
use reversi_learn::{Action, Challenge, Playout, Unit, UnitStep};
use reversi_protocol::Effort;
use reversi_rules::Variant;

/// A playout, with a real engine behind it.
struct Table {
    playout: Playout,
    backstage: Backstage,
}

impl Table {
    fn new(unit: Unit) -> Self {
        let challenge = match unit.variant() {
            Variant::Six => Challenge::rated(Unit::proven_position_to_win(&shipped(Variant::Six)).unwrap()),
            variant => unit.position_to_win(&themed(variant)).unwrap().challenge(),
        };
        // A lesser hint wins too, and sooner.
        let effort = Some(Effort { depth: 6, exact_empties: 12 });
        Self {
            playout: Playout::new(unit, challenge, 0),
            backstage: Backstage { effort, ..Backstage::new(unit.variant()) },
        }
    }

    fn send(&mut self, action: Action) {
        self.backstage.carry_out(self.playout.update(action));
    }

    fn act(&mut self, action: Action) {
        self.backstage.run(action, |action| self.playout.update(action));
    }

    /// The same game, as a new page opens it from what was stored.
    fn reopened(&self) -> Self {
        let mut table = Self::new(self.playout.unit());
        table.backstage.carry_out(table.playout.resume(&progress(&self.backstage.attempts)));
        table.act(Action::Next);
        table
    }

    fn follow_hint(&mut self) {
        self.act(Action::Hint);
        self.act(Action::Tap(self.playout.hint().unwrap()));
    }

    fn follow_hints(&mut self) {
        while !self.playout.scene().position.is_over() {
            self.follow_hint();
        }
    }
}

#[test]
fn every_unit_has_a_position_that_must_begin_with_its_idea_and_can_be_won() {
    for unit in Unit::all() {
        let mut table = Table::new(unit);
        table.act(Action::Hint);
        let wrong = (table.playout.targets() - table.playout.hint().unwrap().to_set()).first().unwrap();
        table.act(Action::Tap(wrong));
        assert!(table.playout.missed() == Some(wrong) && table.playout.scene().moves.is_empty());
        table.follow_hints();
        table.backstage.attempts.retain(|attempt| attempt.solved);
        assert_eq!(table.backstage.attempts, [UnitStep::Win(unit).record()], "{unit:?}");
    }
}

#[test]
fn a_game_that_is_left_goes_on_with_its_moves_to_undo_until_it_is_won() {
    for name in ["rules", "few", "six"] {
        let mut table = Table::new(Unit::named(name).unwrap());
        for action in [Action::Next, Action::Next, Action::Undo, Action::Next, Action::Retry] {
            table.follow_hint();
            table.act(action);
            let (left, found) = (&table.playout, table.reopened().playout);
            assert_eq!((found.scene(), found.moves_made()), (left.scene(), left.moves_made()), "{name}");
        }
        table.act(Action::Hint);
        table.send(Action::Tap(table.playout.hint().unwrap()));
        let found = table.reopened().playout;
        assert!(found.has_just_found_idea() && !found.targets().is_empty(), "the computer replies in {name}");
        table.act(Action::Next);
        table.follow_hints();
        assert_eq!(table.reopened().playout.moves_made(), 0);
    }
}

#[test]
fn any_action_at_any_moment_leaves_a_game_that_can_be_won_and_only_a_win_counts() {
    let (mut rng, mut table) = (Rng::with_seed(1), Table::new(Unit::named("six").unwrap()));
    let mut losses = 0;
    for _ in 0..2000 {
        let action = match rng.u8(..40) {
            0 => Action::Hint,
            1 => Action::Undo,
            2 => Action::Retry,
            3 => Action::EngineDown,
            4..30 if !table.backstage.due.is_empty() => {
                table.backstage.due.swap_remove(rng.usize(..table.backstage.due.len()))
            }
            _ => rng.choice(Vec::from_iter(table.playout.targets())).map_or(Action::Next, Action::Tap),
        };
        table.send(action);
        assert!(table.backstage.attempts.drain(..).all(|attempt| !attempt.solved) || table.playout.is_won());
        losses += u32::from(table.playout.scene().position.is_over() && !table.playout.is_won());
    }
    [Action::Retry, Action::Retry].into_iter().for_each(|action| table.act(action));
    table.follow_hints();
    assert!(table.playout.is_won() && losses > 0);
}
