//! A stream of random numbers, which its seed decides.

pub struct Chance {
    state: u64,
}

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    /// Each value is as likely as the next.
    pub fn between(&mut self, low: i128, high: i128) -> i128 {
        assert!(low <= high, "the range from {low} to {high} is empty");
        let values = (high - low + 1) as u128;
        let bits = u128::from(self.bits());
        // A multiplication is much quicker than a division, and as fair in a narrow range.
        if values <= 1 << 40 {
            return low + ((bits * values) >> 64) as i128;
        }
        let more_bits = (bits << 64) | u128::from(self.bits());
        low + (more_bits % values) as i128
    }

    /// Each number of digits is about as likely as the next.
    pub fn any_magnitude(&mut self, low: i128, high: i128) -> i128 {
        let simplest = 0.clamp(low, high);
        let distance = self.between(low, high) - simplest;
        let lost_bits = self.between(0, (high - low + 1).ilog2().into());
        simplest + (distance >> lost_bits)
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.between(0, count as i128 - 1) as usize
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    /// Each option comes after its weight.
    pub fn weighted<T: Copy>(&mut self, options: &[(usize, T)]) -> T {
        let mut lot = self.below(options.iter().map(|(weight, _)| weight).sum());
        for &(weight, option) in options {
            if lot < weight {
                return option;
            }
            lot -= weight;
        }
        unreachable!("the lot is below the sum")
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// SplitMix64, by Steele, Lea and Flood: neighbouring seeds give unrelated streams.
    pub fn bits(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }
}
