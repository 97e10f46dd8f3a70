//! Arithmetic on the values of an input. It saturates, so `INFINITY` stands for "no bound".

pub const INFINITY: i128 = i128::MAX;

/// A sum in which like terms are combined, so that `n - (n - 1)` is the constant 1.
#[derive(Clone, Default, PartialEq)]
pub struct Expression {
    pub constant: i128,
    pub terms: Vec<Term>,
}

#[derive(Clone, PartialEq)]
pub struct Term {
    pub factor: i128,
    pub atom: Atom,
}

#[derive(Clone, PartialEq)]
pub enum Atom {
    Slot(Slot),
    Operation(Operator, Box<Expression>, Box<Expression>),
}

/// A number that is known only while an input is read or written.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    Value(usize),
    /// In this loop.
    Position(usize),
    Extreme(usize),
    /// The most that this addend may add to its total.
    Budget(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    /// Of its first operand.
    Absolute,
}

/// The number in each slot.
pub struct Slots {
    pub values: Vec<i128>,
    pub positions: Vec<i128>,
    pub extremes: Vec<i128>,
    pub budgets: Vec<i128>,
}

impl Operator {
    pub fn apply(self, a: i128, b: i128) -> i128 {
        match self {
            Operator::Multiply => a.saturating_mul(b),
            // So `x ≤ a / b` says the same as `x * b ≤ a` for a `b` of zero too.
            Operator::Divide if b == 0 && a >= 0 => INFINITY,
            Operator::Divide if b == 0 => -INFINITY,
            Operator::Divide if b < 0 => self.apply(a.saturating_neg(), b.saturating_neg()),
            Operator::Divide => a.div_euclid(b),
            Operator::Remainder => a.checked_rem_euclid(b).unwrap_or(a),
            Operator::Power if b < 0 => 0,
            Operator::Power => a.saturating_pow(b.min(128 + b % 2) as u32),
            Operator::Min => a.min(b),
            Operator::Max => a.max(b),
            Operator::Absolute => a.saturating_abs(),
        }
    }
}

impl Expression {
    pub fn evaluate(&self, slots: &Slots) -> i128 {
        // Most bounds are just another value.
        if let [Term { factor: 1, atom: Atom::Slot(Slot::Value(id)) }] = self.terms.as_slice() {
            return slots.values.as_slice()[*id].saturating_add(self.constant);
        }
        self.evaluate_sum(slots)
    }

    #[inline(never)]
    fn evaluate_sum(&self, slots: &Slots) -> i128 {
        let mut sum = self.constant;
        let mut place = 0;
        while place < self.terms.len() {
            let term = &self.terms[place];
            let value = match &term.atom {
                Atom::Slot(Slot::Value(id)) => slots.values[*id],
                Atom::Slot(Slot::Position(id)) => slots.positions[*id],
                Atom::Slot(Slot::Extreme(id)) => slots.extremes[*id],
                Atom::Slot(Slot::Budget(id)) => slots.budgets[*id],
                Atom::Operation(operator, a, b) => {
                    operator.apply(a.evaluate(slots), b.evaluate(slots))
                }
            };
            sum = match term.factor {
                1 => sum.saturating_add(value),
                -1 => sum.saturating_sub(value),
                factor => sum.saturating_add(value.saturating_mul(factor)),
            };
            place += 1;
        }
        sum
    }

    pub fn as_constant(&self) -> Option<i128> {
        self.terms.is_empty().then_some(self.constant)
    }

    /// The variable and the factor, if it is `factor * variable + constant`.
    pub fn as_linear(&self) -> Option<(usize, i128)> {
        match self.terms[..] {
            [Term { factor, atom: Atom::Slot(Slot::Value(id)) }] => Some((id, factor)),
            _ => None,
        }
    }

    /// The constant, if it is this variable plus a constant.
    pub fn offset_from(&self, id: usize) -> Option<i128> {
        (self.as_linear() == Some((id, 1))).then_some(self.constant)
    }

    /// With repeats.
    pub fn slots(&self) -> Vec<Slot> {
        let mut slots: Vec<Slot> = Vec::new();
        for term in &self.terms {
            match &term.atom {
                Atom::Slot(slot) => slots.push(*slot),
                Atom::Operation(_, a, b) => {
                    slots.append(&mut a.slots());
                    slots.append(&mut b.slots());
                }
            }
        }
        slots
    }

    pub fn mentions(&self, slot: Slot) -> bool {
        self.slots().contains(&slot)
    }
}
