//! Whether one automaton is a quotient of another: a search for a map of states that sends the
//! base's transitions and marks onto exactly those of the derived automaton.
//!
//! Each base state has a set of candidate images. For a deterministic derived automaton there is
//! one each and the time is linear. Otherwise the problem is NP-hard, and the search has a cap.

use super::graph::breadth_first;
use super::limits::{Budget, TheoryError, size};
use crate::ufsa::{Automaton, State, Transition};
use crate::word::{Class, sort};
use std::ops::Range;

/// Why there is no such map.
#[derive(Clone, Copy)]
pub enum Shortfall {
    /// This transition of the derived automaton is the image of nothing.
    Transition(Transition),
    /// Nor is this mark.
    Mark(State, Class),
    /// Nor is this state.
    State(State),
    /// This base state has no image.
    Unmatched(State),
    /// Only the search shows it.
    NoChoice,
}

/// `None` if `derived` is a quotient of `base`. They have the same alphabet and classes.
pub fn shortfall(derived: &Automaton, base: &Automaton) -> Result<Option<Shortfall>, TheoryError> {
    let mut search = Search::new(derived, base)?;
    let (mut open, mut first) = (vec![vec![true; search.images.len()]], true);
    while let Some(mut alive) = open.pop() {
        match search.examine(&mut alive)? {
            Finding::Solved => return Ok(None),
            Finding::Failed(reason) if first => return Ok(Some(reason)),
            Finding::Failed(_) => {}
            Finding::Try(state, candidate) => {
                let mut chosen = alive.clone();
                search.candidates(state).for_each(|other| chosen[other] = other == candidate);
                alive[candidate] = false;
                open.extend([alive, chosen]);
            }
        }
        first = false;
    }
    Ok(Some(Shortfall::NoChoice))
}

enum Finding {
    Solved,
    Failed(Shortfall),
    /// Branch on whether this state has this candidate as its image.
    Try(State, usize),
}

/// How a part of the derived automaton can come to be an image.
#[derive(Clone, Copy, Default)]
struct Support {
    certain: bool,
    ways: u32,
    first_way: Option<(State, usize)>,
}

impl Support {
    /// Notes a way: the choice that is still to be made for it, if any.
    fn add(&mut self, choice: Option<(State, usize)>) {
        self.certain |= choice.is_none();
        self.ways += 1;
        self.first_way = self.first_way.or(choice);
    }
}

struct Search<'a> {
    derived: &'a Automaton,
    base: &'a Automaton,
    /// The base's transitions, breadth first.
    transitions: Vec<Transition>,
    /// Every candidate. Those of one state lie side by side, in order.
    images: Vec<State>,
    spans: Vec<Range<u32>>,
    /// What must be an image: the derived automaton's transitions, then marks, then states.
    parts: Vec<Shortfall>,
    /// For each derived state, where its transitions and its marks start among the parts.
    part_starts: Vec<[usize; 2]>,
    is_tree: bool,
    budget: Budget,
}

impl<'a> Search<'a> {
    fn new(derived: &'a Automaton, base: &'a Automaton) -> Result<Self, TheoryError> {
        let (mut parts, mut part_starts) = (Vec::new(), Vec::new());
        for from in derived.states() {
            part_starts.push([parts.len(), 0]);
            parts.extend(
                derived.row(from).iter().map(|&(on, to)| Shortfall::Transition((from, on, to))),
            );
        }
        for state in derived.states() {
            part_starts[state.index()][1] = parts.len();
            parts.extend(derived.marks(state).iter().map(|class| Shortfall::Mark(state, class)));
        }
        parts.extend(derived.states().map(Shortfall::State));
        let order = breadth_first(base);
        let mut search = Self {
            derived,
            base,
            transitions: Vec::new(),
            images: vec![State::INITIAL],
            spans: vec![0..0; base.state_count()],
            is_tree: order.len() == base.state_count() && base.transition_count() < order.len(),
            budget: Budget::new("Matching the states", 2 * (size(base) + parts.len())),
            parts,
            part_starts,
        };
        search.find_candidates(&order)?;
        Ok(search)
    }

    /// A state's candidates are where those of its parent lead; without a parent, all states.
    fn find_candidates(&mut self, order: &[State]) -> Result<(), TheoryError> {
        let mut found = vec![false; self.base.state_count()];
        (found[0], self.spans[0]) = (true, 0..1);
        let mut targets = Vec::new();
        for &from in order {
            for &(on, to) in self.base.row(from) {
                self.transitions.push((from, on, to));
                if !std::mem::replace(&mut found[to.index()], true) {
                    let images = self.candidates(from).map(|at| self.images[at]);
                    targets.extend(images.flat_map(|image| self.derived.targets(image, on)));
                    self.budget.spend(self.candidates(from).len())?;
                    self.set_candidates(to, &mut targets)?;
                }
            }
        }
        for from in self.base.states().filter(|state| !found[state.index()]) {
            self.transitions.extend(self.base.row(from).iter().map(|&(on, to)| (from, on, to)));
            targets.extend(self.derived.states());
            self.set_candidates(from, &mut targets)?;
        }
        Ok(())
    }

    fn set_candidates(&mut self, state: State, images: &mut Vec<State>) -> Result<(), TheoryError> {
        self.budget.spend(images.len())?;
        sort::ascending(images);
        images.dedup();
        let start = self.images.len() as u32;
        self.images.append(images);
        self.spans[state.index()] = start..self.images.len() as u32;
        Ok(())
    }

    fn candidates(&self, state: State) -> Range<usize> {
        let span = &self.spans[state.index()];
        span.start as usize..span.end as usize
    }

    /// Calls `visit` with each way to map a transition: the candidates at its ends, and its part.
    fn for_each_way(
        &mut self,
        (from, on, to): Transition,
        alive: &[bool],
        visit: &mut dyn FnMut(usize, usize, usize),
    ) -> Result<(), TheoryError> {
        let (ends, mut steps) = (self.candidates(to), 1);
        for start in self.candidates(from).filter(|&start| alive[start]) {
            let image = self.images[start];
            let passed = self.derived.row(image).partition_point(|&(other, _)| other < on);
            let first_part = self.part_starts[image.index()][0] + passed;
            for (part, target) in (first_part..).zip(self.derived.targets(image, on)) {
                let end =
                    self.images[ends.clone()].binary_search(&target).map(|at| ends.start + at);
                end.into_iter().filter(|&end| alive[end]).for_each(|end| visit(start, end, part));
                steps += 1;
            }
        }
        self.budget.spend(steps + (self.candidates(from).len() + ends.len()) / 4)
    }

    /// Drops the candidates at either end of a transition that no way to map it uses. Gives the
    /// state that is left with none, if any, and whether something changed.
    fn narrow(
        &mut self,
        transition: Transition,
        alive: &mut [bool],
        used: &mut [[bool; 2]],
    ) -> Result<(Option<State>, bool), TheoryError> {
        let (from, _, to) = transition;
        self.for_each_way(transition, alive, &mut |start, end, _| {
            if from != to || start == end {
                (used[start][0], used[end][1]) = (true, true);
            }
        })?;
        let (mut changed, mut any) = (false, false);
        for (side, state) in [from, to].into_iter().enumerate() {
            for candidate in self.candidates(state) {
                let kept = std::mem::take(&mut used[candidate][side]);
                changed |= std::mem::replace(&mut alive[candidate], kept) != kept;
                any |= kept;
            }
        }
        Ok(((!any).then_some(to), changed))
    }

    /// Narrows until nothing changes. Gives a state that has no candidate left, if any.
    fn propagate(&mut self, alive: &mut [bool]) -> Result<Option<State>, TheoryError> {
        for state in self.base.states() {
            for at in self.candidates(state) {
                let image_marks = self.derived.marks(self.images[at]);
                alive[at] &= self.base.marks(state).without(image_marks).is_empty();
            }
            if !alive[self.candidates(state)].contains(&true) {
                return Ok(Some(state));
            }
        }
        let (mut used, count) = (vec![[false; 2]; alive.len()], self.transitions.len());
        // Inwards and then outwards, which settles a tree.
        for sweep in 0.. {
            let mut settled = true;
            for at in (0..count).map(|at| if sweep % 2 == 0 { count - 1 - at } else { at }) {
                match self.narrow(self.transitions[at], alive, &mut used)? {
                    (unmatched @ Some(_), _) => return Ok(unmatched),
                    (None, changed) => settled &= !changed,
                }
            }
            if settled {
                break;
            }
        }
        Ok(None)
    }

    fn supports(
        &mut self,
        alive: &[bool],
        undecided: &[bool],
    ) -> Result<Vec<Support>, TheoryError> {
        let choice =
            |state: State, candidate| undecided[state.index()].then_some((state, candidate));
        let mut supports = vec![Support::default(); self.parts.len()];
        for at in 0..self.transitions.len() {
            let transition @ (from, _, to) = self.transitions[at];
            self.for_each_way(transition, alive, &mut |start, end, part| {
                supports[part].add(choice(from, start).or(choice(to, end)));
            })?;
        }
        let first_state = self.parts.len() - self.derived.state_count();
        for state in self.base.states() {
            for at in self.candidates(state).filter(|&at| alive[at]) {
                let image = self.images[at];
                supports[first_state + image.index()].add(choice(state, at));
                let marks =
                    (self.part_starts[image.index()][1]..).zip(self.derived.marks(image).iter());
                for (part, _) in marks.filter(|&(_, class)| self.base.marks(state).contains(class))
                {
                    supports[part].add(choice(state, at));
                }
            }
        }
        Ok(supports)
    }

    fn examine(&mut self, alive: &mut [bool]) -> Result<Finding, TheoryError> {
        self.budget.spend(alive.len() + self.parts.len())?;
        if let Some(state) = self.propagate(alive)? {
            return Ok(Finding::Failed(Shortfall::Unmatched(state)));
        }
        let living = |state| self.candidates(state).filter(|&at| alive[at]);
        let undecided: Vec<_> = self.base.states().map(|state| living(state).count() > 1).collect();
        let any_state = self.base.states().find(|state| undecided[state.index()]);
        let any_choice = any_state.and_then(|state| Some((state, living(state).next()?)));
        let supports = self.supports(alive, &undecided)?;
        let doubtful = supports.iter().zip(&self.parts).filter(|(support, _)| !support.certain);
        let choice = match doubtful.min_by_key(|(support, _)| support.ways) {
            Some((Support { first_way: None, .. }, &part)) => return Ok(Finding::Failed(part)),
            Some((support, _)) => support.first_way,
            // In a tree, whatever survives narrowing is part of a whole map.
            None => any_choice.filter(|_| !self.is_tree),
        };
        Ok(choice.map_or(Finding::Solved, |(state, candidate)| Finding::Try(state, candidate)))
    }
}
