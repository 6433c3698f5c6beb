//! The sentences of hints and verdicts.

words! {
    sentences {
        no_odds_yet(): "Odds come after the first dig.", "Les risques s’affichent après le premier clic.";
        odds_shown():
            "The figures are the risks of a mine, in %. A tick means safe.",
            "Les chiffres donnent le risque de mine, en %. Une case cochée est sûre.";

        // Conclusions
        safe_at(place): "Safe: {place}.", "Case sûre : {place}.";
        mine_at(place): "Mine: {place}.", "Mine : {place}.";
        wrong_flag_at(place): "Wrong flag: {place}.", "Drapeau erroné : {place}.";
        guess(place, n):
            "Nothing is certain here. The best guess is {place}, with a risk of {n}%.",
            "Rien n’est certain ici. Le meilleur pari est en {place}, avec un risque de {n} %.";
        forced_best(n):
            "It was a forced guess, and no cell was safer: the risk was {n}%.",
            "Il fallait parier, et aucune case n’était plus sûre : le risque était de {n} %.";
        forced(n, place, lowest):
            "It was a forced guess: the risk was {n}%, against {lowest}% at {place}.",
            "Il fallait parier : le risque était de {n} %, contre {lowest} % en {place}.";
        mistake(n, place):
            "A mistake: the risk was {n}%, and {place} was provably safe.",
            "Une erreur : le risque était de {n} %, alors que la case en {place} était sûre.";
        certain_mine():
            "A mistake: the numbers proved that this cell was a mine.",
            "Une erreur : les chiffres prouvaient que cette case était minée.";

        // One number, a pair, a pattern
        number_at(n, place): "{n} ({place})", "{n} ({place})";
        number_is_full(a):
            "The {a} already touches all its mines, so its other neighbours are safe.",
            "Le {a} touche déjà toutes ses mines : ses autres voisines sont sûres.";
        number_needs_all(a):
            "The {a} has just as many hidden neighbours as it needs mines.",
            "Le {a} a juste autant de voisines cachées qu’il lui faut de mines.";
        pair_shares(a, n, b, second):
            "The {a} still needs {n} {n|mine|mines}, which will also complete the {b}. So the other neighbours of that last {second} are safe.",
            "Il manque {n} {n|mine|mines} au {a}, qui {n|complétera|compléteront} aussi le {b}. Les autres voisines de ce dernier {second} sont donc sûres.";
        pair_differs(a, need, b, most, n, rest):
            "The {a} still needs {need} mines, and can share only {most} with the {b}. So its {n|one other cell is a mine|other cells are mines}{rest}.",
            "Il manque {need} mines au {a}, qui ne peut en partager que {most} avec le {b}. {n|Son autre case est donc minée|Ses autres cases sont donc minées}{rest}.";
        pair_rest(second):
            ", and the other neighbours of that last {second} are safe",
            ", et les autres voisines de ce dernier {second} sont sûres";
        left_with_enough(a, n):
            "That leaves the {a} just {n} {n|cell|cells}, for as many mines.",
            "Il ne reste alors au {a} que {n} {n|case|cases}, pour autant de mines.";
        pattern(name): "This is a {name}.", "C’est un {name}.";
        reduced_pattern(shown, name):
            "Less its known mines, this {shown} is a {name}.",
            "Sans ses mines connues, ce {shown} est un {name}.";
        one_two_one():
            "The middle number needs two of its three cells, and each outer one allows only one. So the mines face the outer numbers, and the ticked cells are safe.",
            "Il faut au nombre du milieu deux de ses trois cases, et chaque bout n’en permet qu’une. Les mines font donc face aux bouts, et les cases cochées sont sûres.";
        one_two_two_one():
            "Each middle number needs two of its three cells, and the outer one beside it allows only one. So the mines face the middle numbers, and the ticked cells are safe.",
            "Il faut à chaque nombre du milieu deux de ses trois cases, et le bout voisin n’en permet qu’une. Les mines font donc face à ceux du milieu, et les cases cochées sont sûres.";
        doubt(n):
            "The {n|flag|flags} with a “?” {n|is|are} not proved, and {n|does|do} not count.",
            "{n|Le drapeau marqué|Les drapeaux marqués} « ? » {n|n’est pas prouvé, et ne compte|ne sont pas prouvés, et ne comptent} pas.";

        // A group
        legend(letter, place): "{letter}: {place}. ", "{letter} : {place}. ";
        and(a, b): "{a} and {b}", "{a} et {b}";
        team_needs(names, size, n):
            "{names} still {size|needs|need} {n} {n|mine|mines}{size|| in all}",
            "Il manque {n} {n|mine|mines}{size|| en tout} à {names}";
        team_shares(names, size):
            ", which will also complete {names}. So the other neighbours of {size|that number|those numbers} are safe.",
            ", de quoi compléter aussi {names}. Les autres voisines de {size|ce chiffre|ces chiffres} sont donc sûres.";
        team_differs(names, most, n, rest):
            ", and can share only {most} with {names}. So the {n|one other cell is a mine|other cells are mines}{rest}.",
            ", dont {most} au plus en commun avec {names}. {n|L’autre case est donc minée|Les autres cases sont donc minées}{rest}.";
        team_rest(names):
            ", and the other neighbours of {names} are safe", ", et les autres voisines de {names} sont sûres";
        suppose_mine(): "If the ticked cell were a mine,", "Si la case cochée était minée,";
        suppose_safe(): "If that mine were not there,", "Si cette mine n’était pas là,";
        then(): "; then ", " ; puis ";
        would_be_full(name): "{name} would be complete", "{name} serait complet";
        would_need_all(name): "{name} would need all its other cells", "{name} prendrait toutes ses autres cases";
        would_have_too_many(name): "{name} would have too many mines", "{name} aurait trop de mines";
        would_have_too_few(name): "{name} would have too few mines", "{name} n’aurait pas assez de mines";
        would_make_a_pair(a, b):
            "{a} would complete {b} and need any cell of its own",
            "{a} compléterait {b} et prendrait toute case qui lui est propre";
        would_need_more_than(a, b):
            "{a} would need more mines than {b} allows it", "il faudrait à {a} plus de mines que {b} n’en permet";
        group(n):
            "Try each way of satisfying the {n} lit numbers together: all agree on the marked cells.",
            "Essayez chaque façon de satisfaire ensemble les {n} chiffres éclairés : toutes s’accordent sur les cases marquées.";

        // The mine count
        all_found(account):
            "Count the mines: all are found{account}, so every other cell is safe.",
            "Comptez les mines : toutes sont trouvées{account}, donc les autres cases sont sûres.";
        mines_left(n, account):
            "Count the mines: only {n} {n|is|are} left{account}.", "Comptez les mines : il en reste {n}{account}.";
        account(n, changes): " ({n} on the counter{changes})", " ({n} au compteur{changes})";
        less_white_flags(n):
            ", less {n} white {n|flag|flags}", ", moins {n} {n|drapeau blanc|drapeaux blancs}";
        plus_doubted_flags(n):
            ", plus {n} unproved {n|flag|flags}", ", plus {n} {n|drapeau non prouvé|drapeaux non prouvés}";
        none_over(names, size, n):
            "{names} still {size|needs|need} {n}, so every cell that {size|it does|they do} not touch is safe.",
            "Il en manque {n} à {names} : toute case {size|qu’il ne touche|qu’ils ne touchent} pas est donc sûre.";
        some_over(names, size, need, n):
            "{names} still {size|needs|need} {need}, which leaves {n} for the {n|one other cell|other cells}: just enough to fill {n|it|them}.",
            "Il en manque {need} à {names}, ce qui en laisse {n} pour {n|la seule autre case|les autres cases} : juste de quoi {n|la|les} remplir.";
        none_would_be_left(): "no mine would be left", "il ne resterait aucune mine";
        all_would_be_mines(): "all the other cells would be mines", "toutes les autres cases seraient minées";
        too_many_in_all(): "that would take too many mines", "il y aurait trop de mines en tout";
        too_few_in_all():
            "the mines that are left would not fit", "les mines restantes n’auraient plus assez de place";
        by_count():
            "Try each way of placing that many while satisfying the lit numbers: all agree on the marked cells.",
            "Essayez chaque façon d’en placer autant en respectant les chiffres éclairés : toutes s’accordent sur les cases marquées.";
    }
}
