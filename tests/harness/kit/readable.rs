//! The types that a helper can read: those that a solution can, and `bool`.

use super::arguments::{self, Argument};
use super::Reader;

pub trait Readable {
    fn read(reader: &mut Reader) -> Self;
}

macro_rules! readable {
    ($($Type:ty),*: |$reader:ident| $value:expr) => {$(
        impl Readable for $Type {
            fn read($reader: &mut Reader) -> Self {
                $value
            }
        }
    )*};
}
readable!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize: |reader| reader.parse());
readable!(bool, char, String: |reader| reader.parse());
readable!(Vec<u8>: |reader| reader.token());
readable!(Vec<char>: |reader| reader.parse::<String>().chars().collect());
// A NaN would pass a checker's `if error > tolerance`.
readable!(f32, f64: |reader| {
    reader.convert(|token| token.parse().ok().filter(|value: &Self| value.is_finite()))
});

impl<T: Readable, const LENGTH: usize> Readable for [T; LENGTH] {
    fn read(reader: &mut Reader) -> Self {
        std::array::from_fn(|_| reader.read())
    }
}

macro_rules! tuple {
    ($($Type:ident)*) => {
        impl<$($Type: Readable),*> Readable for ($($Type,)*) {
            fn read(reader: &mut Reader) -> Self {
                ($(reader.read::<$Type>(),)*)
            }
        }

        /// As a literal, a tuple is a list of just that length.
        impl<$($Type: Argument),*> Argument for ($($Type,)*) {
            fn read(reader: &mut arguments::Reader) -> Self {
                if !reader.take("[") {
                    reader.expected("a list");
                }
                let tuple = ($(member::<$Type>(reader),)*);
                if !reader.take("]") {
                    reader.refuse("the list is longer than the tuple");
                }
                tuple
            }
        }
    };
}
tuple!(A);
tuple!(A B);
tuple!(A B C);
tuple!(A B C D);
tuple!(A B C D E);
tuple!(A B C D E F);

fn member<T: Argument>(reader: &mut arguments::Reader) -> T {
    if reader.is_at("]") {
        reader.refuse("the list is shorter than the tuple");
    }
    let value = T::read(reader);
    reader.take(",");
    value
}
