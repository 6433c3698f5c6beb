//! The exercise's test plan, flip by flip: its three functions on `tab`, then on a random array.

use flip_set_mine::pancake::{index_of_max_up_to, pancake_sort, reverse_up_to};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

fn main() -> Result<(), getrandom::Error> {
    println!("== Le tableau de l’énoncé ==");
    try_on([5, 7, 1, 4, 9, 8, 3, 4, 0, 6]);

    let mut rng = Pcg32::seed_from_u64(getrandom::u64()?);
    println!("\n== Un tableau au hasard ==");
    try_on(std::array::from_fn(|_| rng.random_range(0..1000)));
    Ok(())
}

fn try_on(tab: [u32; 10]) {
    println!("tab = {tab:?}");
    for i in [2, 9] {
        println!("indice_du_maxi_jusqu_a(tab, {i}) = {}", index_of_max_up_to(&tab, i));
    }

    let mut reversed = tab;
    reverse_up_to(&mut reversed, 7);
    println!("renverser_jusqu_a(tab, 7) donne {reversed:?}");

    println!("tri_crepes(tab) :");
    let (mut sorted, mut shown) = (tab, tab);
    let flips = pancake_sort(&mut sorted);
    for &flip in &flips {
        reverse_up_to(&mut shown, flip);
        println!("  renverser tab[0..{flip}] → {shown:?}");
    }
    println!("Trié en {} renversements : {sorted:?}", flips.len());
}
