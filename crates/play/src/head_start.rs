//! A head start on the review of the game in hand.

use reversi_coach::{GameReview, Ticket};
use reversi_game::{GameId, SeatedGame};
use reversi_protocol::{Answer, Reply, Request, RequestId, Task};
use reversi_rules::{Game, Move, Ply, Position};

/// Stands between a review and its engine. While the game is played, it has that engine review each move alone, and
/// remembers the answers. A review's tasks depend only on the move, so at the end most are answered at once.
#[derive(Clone, Debug, Default)]
pub struct HeadStart {
    game: Option<GameId>,
    /// The moves that have been taken on, whether or not their turn has come.
    known: Vec<(Position, Move)>,
    /// A review of one move each. The last is being worked on.
    waiting: Vec<GameReview>,
    answers: Vec<(Task, Answer)>,
    /// The number of the latest request, and what it is for if it has not ended.
    latest: RequestId,
    open: Option<(Task, Asker)>,
}

#[derive(Clone, Copy, Debug)]
enum Asker {
    Ahead(Ticket),
    Review(RequestId),
}

/// What comes of a review's request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    /// The engine must be asked.
    Ask(Request),
    /// This is the reply.
    Known(Reply),
}

impl HeadStart {
    /// Takes on the new moves of a game. It waits until the board is half full, so that a game that is soon left costs
    /// nothing, and it keeps out of timed games, where the processor is the players'.
    pub fn follow(&mut self, seated: &SeatedGame) {
        let position = seated.position();
        if 2 * position.empties().len() > position.size().squares().len() || seated.clock().is_some() {
            return;
        }
        if self.game != Some(seated.id()) {
            self.game = Some(seated.id());
            self.known.clear();
            self.answers.clear();
            self.give_up();
        }
        for ply in seated.game().history().filter(|ply| ply.played != Move::Pass) {
            if !self.known.contains(&(ply.before, ply.played)) {
                self.known.push((ply.before, ply.played));
                self.waiting.insert(0, review_of(ply));
            }
        }
    }

    /// The next request for the engine, if it is idle and a move is waiting.
    pub fn work_ahead(&mut self) -> Option<Request> {
        while self.open.is_none() {
            match self.waiting.last_mut()?.next_task() {
                Some((ticket, task)) => return Some(self.start(task, Asker::Ahead(ticket))),
                None => drop(self.waiting.pop()),
            }
        }
        None
    }

    /// Takes a request of the review itself, which ends the work ahead.
    pub fn ask(&mut self, request: Request) -> Errand {
        self.give_up();
        let Request::Start { id, task } = request else { return Errand::Ask(request) };
        match self.answers.iter().find(|(known, _)| *known == task) {
            Some((_, answer)) => Errand::Known(Reply::Done(id, answer.clone())),
            None => Errand::Ask(self.start(task, Asker::Review(id))),
        }
    }

    /// Takes the engine's reply, and passes it on if it is for the review.
    pub fn hear(&mut self, reply: Reply) -> Option<Reply> {
        let (Reply::Done(id, _) | Reply::Failed(id, _) | Reply::Stopped(id)) = reply else { return None };
        let (task, asker) = self.open.take_if(|_| id == self.latest)?;
        match (asker, reply) {
            (Asker::Review(id), Reply::Done(_, answer)) => return Some(Reply::Done(id, answer)),
            (Asker::Review(id), Reply::Failed(_, failure)) => return Some(Reply::Failed(id, failure)),
            (Asker::Review(id), _) => return Some(Reply::Stopped(id)),
            (Asker::Ahead(ticket), Reply::Done(_, answer))
                if self.waiting.last_mut()?.answer(ticket, &answer).is_ok() =>
            {
                self.answers.push((task, answer));
            }
            (Asker::Ahead(_), _) => self.give_up(),
        }
        None
    }

    /// Forgets the open request, since the engine has been closed or has failed.
    pub fn lose_engine(&mut self) {
        self.open = None;
        self.give_up();
    }

    /// The review will ask for whatever is left.
    fn give_up(&mut self) {
        self.waiting.clear();
        self.open.take_if(|(_, asker)| matches!(asker, Asker::Ahead(_)));
    }

    fn start(&mut self, task: Task, asker: Asker) -> Request {
        self.latest = self.latest.wrapping_add(1);
        self.open = Some((task.clone(), asker));
        Request::Start { id: self.latest, task }
    }
}

fn review_of(ply: Ply) -> GameReview {
    let mut game = Game::new(ply.before);
    game.play(ply.played).expect("a game's own moves are legal");
    GameReview::new(&game)
}
