//! Two more filters of the table, for a player: what follows from the givens, and which lead nowhere.

use super::{keeps, rows};
use crate::packed::{CIRCLE_A, Givens, filled, next_circle};

impl Givens {
    #[inline]
    pub fn hint(self) -> Option<Self> {
        // The bits that are set in any of the rows kept, and in all of them.
        let mut in_any = 0;
        let mut in_all = !0;
        for row in rows().filter(|&row| keeps(row, self)) {
            in_any |= row;
            in_all &= row;
        }
        let mask = !filled(in_any ^ in_all);
        // No row is 0.
        if in_any == 0 { None } else { Some(Self { board: in_all & mask, mask }) }
    }

    /// With this table, givens that no row keeps always include one or two that no row keeps.
    #[inline]
    pub fn culprits(self) -> Option<Self> {
        // The first pass has no later circle, so it tries each given alone. Trying them apart from
        // the pairs takes 44 B more on a Cortex-M0.
        let mut later = 0;
        loop {
            let mut earlier = CIRCLE_A;
            while earlier != later {
                let part = self.only(earlier | later);
                if !rows().any(|row| keeps(row, part)) {
                    return Some(part);
                }
                earlier = next_circle(earlier);
            }
            later = next_circle(if later == 0 { CIRCLE_A } else { later });
            if later == 0 {
                return None;
            }
        }
    }
}
