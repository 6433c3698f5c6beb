//! The sentences of a review.

words! {
    sentences {
        won_in(time): "Won in {time}", "Gagnée en {time}";
        cleared_after_undo(time): "Cleared in {time}, after an undo", "Finie en {time}, après annulation";
        lost_after(time): "Lost after {time}", "Perdue après {time}";
        left_after(time): "Given up after {time}", "Abandonnée après {time}";

        working(): "Going through the game…", "Analyse de la partie…";
        flawless():
            "Nothing to report: no pause of a second, no guess and no wasted click.",
            "Rien à signaler : aucune hésitation d’une seconde, aucun pari, aucun clic perdu.";
        unlisted(n):
            "{n} more {n|guess is|guesses are} not listed.", "{n} {n|autre pari n’est pas listé|autres paris ne sont pas listés}.";
        unjudged(n):
            "{n} {n|dig was|digs were} beyond the solver’s limits.",
            "{n} {n|coup dépasse|coups dépassent} les limites du solveur.";
        not_judged(): "Beyond the solver’s limits", "Au-delà des limites du solveur";

        paused(seconds): "Paused {seconds}\u{a0}s", "Hésitation de {seconds}\u{a0}s";
        pattern_was_there(name): "A {name} was there", "Il y avait un {name}";
        numbers_settled_it(n): "{n} {n|number|numbers} settled it", "{n} {n|chiffre suffisait|chiffres suffisaient}";
        count_settled_it(): "The mine count settled it", "Il fallait compter les mines";
        nothing_was_safe(): "No cell was provably safe", "Aucune case n’était sûre";
        had_to_guess():
            "No cell was provably safe, so thinking longer could not spare a guess. Odds shows the risks.",
            "Aucune case n’était sûre : réfléchir plus longtemps n’évitait pas le pari. « Risques » les affiche.";

        guessed(): "Guessed", "Pari";
        guessed_at(n): "Guessed at {n}%", "Pari à {n} %";
        fatal_guess_at(n): "Fatal guess at {n}%", "Pari fatal à {n} %";
        hit_a_mine(): "Hit a mine", "Mine touchée";
        were_safe(n): "{n} {n|cell was|cells were} provably safe", "{n} {n|case était sûre|cases étaient sûres}";
        provably_a_mine(): "It was provably there", "On pouvait la déduire";
        forced(): "Forced: no cell was safe", "Forcé : aucune case sûre";
        forced_but_safer(n): "Forced, but {n}% was on offer", "Forcé, mais {n} % était possible";
        opened_at(place): "You opened {place}.", "Vous avez ouvert la case en {place}.";
        hit_at(place): "You hit a mine at {place}.", "Vous avez touché une mine en {place}.";

        wasted(n): "{n} wasted {n|click|clicks}", "{n} {n|clic perdu|clics perdus}";
        unused_flags(n): "{n} unused {n|flag|flags}", "{n} {n|drapeau inutilisé|drapeaux inutilisés}";
        lifted_flags(n): "{n} lifted {n|flag|flags}", "{n} {n|drapeau retiré|drapeaux retirés}";
        empty_clicks(n): "{n} empty {n|click|clicks}", "{n} {n|clic|clics} à vide";
        waste_is_lit(list):
            "The lit cells took {list}. A flag only saves time if a chord then relies on it.",
            "Sur les cases éclairées : {list}. Un drapeau ne fait gagner du temps que si l’on creuse ensuite un chiffre voisin.";
    }
}
