//! The loop of Algorithm 5.2: each state, in order, is merged into the lowest state that takes it.
//! Algorithm 5.3 runs the same loop, over all states or over a few.

use super::engine::Change;
use super::standing::{Standing, place};
use super::{Decision, Engine, Node, Procedure, Rules};

#[derive(Clone, Debug)]
pub(super) struct Remerge {
    procedure: Procedure,
    /// The nodes to decide about; `None` for all, in the order of their numbers.
    queue: Option<Vec<Node>>,
    /// The chapter's j: how many of them have been taken.
    taken: usize,
    /// The states to try again once the queue is empty.
    retries: Vec<Node>,
    candidate: Option<Node>,
    standing: Standing,
}

impl Remerge {
    /// Over all states of the machine, which may have cycles.
    pub fn all(engine: &mut Engine, rules: &Rules, procedure: Procedure) -> Self {
        let queue = engine.tree_mut().grown_order();
        let (retries, standing) = Default::default();
        let mut remerge = Self { procedure, queue, taken: 0, retries, candidate: None, standing };
        remerge.standing.tails.sieve.is_cyclic = procedure == Procedure::Sm2;
        remerge.keep(engine, rules, Node::ROOT);
        remerge
    }

    /// Goes on, after the last decision, with `restricted_remerge` of a new tail. Then the
    /// `relabelled` states are tried again, which the chapter omits.
    pub fn restrict(
        &mut self,
        engine: &Engine,
        rules: &Rules,
        tail: Vec<Node>,
        relabelled: Vec<Node>,
    ) {
        (self.queue, self.taken, self.retries) = (Some(tail), 0, relabelled);
        self.procedure = Procedure::RestrictedRemerge;
        // Symbols and classes may have been renumbered.
        self.standing.tails.forget_from(0);
        self.line_up(engine, rules);
    }

    /// Finds the next decision. The merge that it names is left tried but not committed.
    fn search(&mut self, engine: &mut Engine, rules: &Rules) -> Option<Decision> {
        // For each prefix in order that has not been merged into a lower one:
        let candidate = self.candidate?;
        if !rules.admits(engine.label(candidate)) {
            return Some(Decision::PassOver { candidate });
        }
        // find the lowest state that is mergeable with it and whose Dmerge is consistent.
        let Standing { all, admitted, tails } = &mut self.standing;
        let (found, _) =
            tails.find_first(engine, candidate, admitted, 0, &mut |engine, partner| {
                rules.exhausted() || rules.try_merge(engine, partner, candidate)
            });
        if rules.exhausted() {
            engine.undo();
            return None;
        }
        // If there is one, merge them; if not, leave the hypothesis as it is.
        Some(match found {
            Some(partner) => {
                let (Ok(refused) | Err(refused)) = place(engine.tree(), all, partner);
                Decision::Merge { candidate, partner, refused: refused as u32 }
            }
            None => Decision::Keep { candidate, refused: all.len() as u32 },
        })
    }

    pub fn decide(&mut self, engine: &mut Engine, rules: &Rules) -> Option<Decision> {
        let decision = self.search(engine, rules)?;
        self.carry_out(engine, rules, decision);
        Some(decision)
    }

    pub fn replay(&mut self, engine: &mut Engine, rules: &Rules, decision: Decision) {
        if let Decision::Merge { candidate, partner, .. } = decision {
            engine.try_merge(partner, candidate).expect("this merge worked before");
        }
        self.carry_out(engine, rules, decision);
    }

    /// The candidate and the partner of the next merge, which is not made.
    pub fn next_merge(mut self, engine: &mut Engine, rules: &Rules) -> Option<[Node; 2]> {
        loop {
            let decision = self.search(engine, rules)?;
            if let Decision::Merge { candidate, partner, .. } = decision {
                engine.undo();
                return Some([candidate, partner]);
            }
            self.carry_out(engine, rules, decision);
        }
    }

    /// Lets every state that is still to be decided about stay.
    pub fn abandon(&mut self, engine: &Engine, rules: &Rules) {
        while let Some(candidate) = self.candidate {
            self.keep(engine, rules, candidate);
        }
    }

    fn carry_out(&mut self, engine: &mut Engine, rules: &Rules, decision: Decision) {
        if let Decision::Keep { candidate, .. } | Decision::PassOver { candidate } = decision {
            return self.keep(engine, rules, candidate);
        }
        engine.commit_changes(
            #[inline(always)]
            |tree, change| self.standing.update(tree, rules, change),
        );
        self.line_up(engine, rules);
    }

    fn keep(&mut self, engine: &Engine, rules: &Rules, state: Node) {
        self.standing.insert(engine.tree(), state, rules.admits(engine.label(state)));
        self.line_up(engine, rules);
    }

    /// Takes note of what an example did to a state that stands.
    pub fn update(&mut self, engine: &Engine, rules: &Rules, change: Change) {
        self.standing.update(engine.tree(), rules, change);
    }

    fn line_up(&mut self, engine: &Engine, rules: &Rules) {
        let tree = engine.tree();
        if self.procedure != Procedure::Retry && self.standing.all.len() == engine.state_count() {
            // Every state stands, so the rest of the queue has been merged away.
            self.taken = usize::MAX;
        }
        self.candidate = loop {
            let Some(node) = self.take(tree.size()) else {
                if self.retries.is_empty() {
                    break None;
                }
                (self.queue, self.taken) = (Some(std::mem::take(&mut self.retries)), 0);
                self.procedure = Procedure::Retry;
                continue;
            };
            let name = engine.name(node);
            if self.procedure != Procedure::Retry {
                if name == node && place(tree, &self.standing.all, name).is_err() {
                    break Some(name);
                }
            } else if self.standing.all.len() > 1 && rules.admits(engine.label(name)) {
                self.standing.remove(tree, name);
                break Some(name);
            }
        };
    }

    #[inline]
    fn take(&mut self, size: usize) -> Option<Node> {
        let node = match &self.queue {
            Some(queue) => *queue.get(self.taken)?,
            None => (self.taken < size).then(|| Node::new(self.taken))?,
        };
        self.taken += 1;
        Some(node)
    }

    pub fn settled(&self) -> &[Node] {
        &self.standing.all
    }

    pub fn procedure(&self) -> Procedure {
        self.procedure
    }
}
