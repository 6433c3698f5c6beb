//! The sentences and the pseudo-code of Find the bug. Asterisks surround what is stressed.

words! {
    sentences {
        title_maximum(): "Index of the maximum of tab[0..i]", "Indice du maximum de tab[0..i]";
        title_reverse(): "Reverse tab[0..i]", "Renverser tab[0..i]";
        title_sort(): "Sort tab", "Trier tab";
        for_k(first, last): "For k from {first} to {last}", "Pour k allant de {first} à {last}";
        for_i(last): "For i from n-1 down to {last}", "Pour i allant de n-1 à {last}";
        test(largest): "If tab[k] > {largest}", "Si tab[k] > {largest}";
        give(value): "Return {value}", "Renvoyer {value}";
        copy(): "tab ← a copy of tab", "tab ← une copie de tab";
        swap(): "swap tab[k] and tab[i-k]", "échanger tab[k] et tab[i-k]";
        search(): "j ← index of the maximum of tab[0..i]", "j ← indice du maximum de tab[0..i]";
        reverse(end): "reverse tab[0..{end}]", "renverser tab[0..{end}]";

        try_maximum(given):
            "This search has *one bug*. What does it return for *{given}*?",
            "Cette recherche contient *une erreur*. Que renvoie-t-elle pour *{given}* ?";
        try_reverse(given):
            "This reversal has *one bug*. What does it do to *{given}*?",
            "Ce renversement contient *une erreur*. Que fait-il de *{given}* ?";
        try_sort(given):
            "This sort has *one bug*. What does it do to *{given}*?",
            "Ce tri contient *une erreur*. Que fait-il de *{given}* ?";
        try_fix(given):
            "Here is *the fix*. We run it again on *{given}*.",
            "Voici *la correction*. On recommence avec *{given}*.";

        turn(name, value): "A turn of the loop, with *{name} = {value}*.", "Un tour de boucle, avec *{name} = {value}*.";
        no_turn(name):
            "There is no value for {name} to take: the loop makes *no turn*.",
            "{name} n’a aucune valeur à prendre : la boucle ne fait *aucun tour*.";
        larger(k, value, largest):
            "tab[{k}] = *{value}* is larger than *{largest}*.",
            "tab[{k}] = *{value}* est plus grand que *{largest}*.";
        not_larger(k, value, largest):
            "tab[{k}] = *{value}* is not larger than *{largest}*: nothing changes.",
            "tab[{k}] = *{value}* n’est pas plus grand que *{largest}* : rien ne change.";
        becomes(name, value): "*{name}* becomes *{value}*.", "*{name}* prend la valeur *{value}*.";
        returns(value): "The function returns *{value}*.", "La fonction renvoie *{value}*.";
        copied():
            "From here on, the name tab stands for *a copy*.",
            "À partir d’ici, le nom tab désigne *une copie*.";
        swapped(k, other): "We swap *tab[{k}]* and *tab[{other}]*.", "On échange *tab[{k}]* et *tab[{other}]*.";
        reversed(last): "We reverse *tab[0..{last}]*.", "On renverse *tab[0..{last}]*.";

        returns_instead(value, expected):
            "It returns *{value}* instead of *{expected}*. ",
            "On obtient *{value}* au lieu de *{expected}*. ";
        leaves_instead(stack, expected):
            "It leaves *{stack}* instead of *{expected}*. ",
            "On obtient *{stack}* au lieu de *{expected}*. ";
        which_line(): "*Which line is wrong?*", "*Quelle ligne est fausse ?*";
        not_that_line(n): "*Not line {n}.* ", "*Pas la ligne {n}.* ";
        found(): "*Right!* ", "*Exact !* ";
        returns_right(value): "The fixed function returns *{value}*, as it should.", "La fonction corrigée renvoie *{value}*, comme prévu.";
        leaves_right(stack): "The fixed function leaves *{stack}*, as it should.", "La fonction corrigée donne *{stack}*, comme prévu.";

        leaves_out_i():
            "The search *leaves out index i*, although tab[0..i] includes it.",
            "La recherche *oublie l’indice i*, qui fait pourtant partie de tab[0..i].";
        searches_everything():
            "The search runs over *the whole array*, so it would pick a pancake that is already in place.",
            "La recherche parcourt *tout le tableau* : elle reprendrait une crêpe déjà à sa place.";
        returns_value():
            "It returns *the value, not its index*. The sort would then flip at the wrong place, or outside the array.",
            "Elle renvoie *la valeur, et non son indice*. Le tri retournerait au mauvais endroit, voire hors du tableau.";
        starts_from_zero():
            "The maximum *starts at 0*, which no negative value beats. The exercise’s tests on A miss this bug.",
            "Le maximum *part de 0*, qu’aucun négatif ne dépasse. Les tests de l’énoncé sur A ne voient pas cette erreur.";
        swaps_twice():
            "Past the middle, *each pair is swapped again*, which puts everything back.",
            "Passé le milieu, *chaque paire est échangée à nouveau* : tout revient à sa place.";
        swaps_without_temporary():
            "tab[k] is *overwritten before it is saved*: one pancake is lost, and the other is there twice.",
            "tab[k] est *écrasé avant d’être mis de côté* : une crêpe est perdue, l’autre est en double.";
        stops_a_pair_early():
            "tab[0..i] holds i + 1 values. When i is odd, the loop *stops one pair early*.",
            "tab[0..i] contient i + 1 valeurs. Quand i est impair, la boucle *s’arrête une paire trop tôt*.";
        reverses_a_copy():
            "Only *the copy* is reversed. The function must change the array that it is given.",
            "Seule *la copie* est renversée. La fonction doit modifier en place le tableau qu’elle reçoit.";
        stops_a_round_early():
            "The loop *stops a round early*, so the top two are never sorted. The exercise’s test on A misses this bug.",
            "La boucle *s’arrête un tour trop tôt* : les deux crêpes du haut restent à trier. Le test de l’énoncé sur A ne le voit pas.";

        given(): "Given", "Données";
        expected(): "Expected", "Attendu";
        obtained(): "Result", "Obtenu";
        original(): "the array", "le tableau";
        duplicate(): "its copy", "sa copie";
        line(n): "Line {n}", "Ligne {n}";
        run(): "Run", "Exécuter";
        go_on(): "Go on", "Continuer";
        show_line(): "Show the line", "Voir la ligne";
        fix(): "Fix it", "Corriger";
        next_bug(): "Next bug", "Suivant";
    }
}
