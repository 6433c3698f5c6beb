//! The sentences of the screen.

words! {
    sentences {
        // Cells and moves
        place(row, col): "row {row}, column {col}", "ligne {row}, colonne {col}";
        hidden(): "hidden", "cachée";
        start(): "start", "départ";
        flag(): "flag", "drapeau";
        wrong_flag(): "wrong flag", "drapeau erroné";
        mine(): "mine", "mine";
        fatal_mine(): "fatal mine", "mine fatale";
        risk(n): "hidden, {n}% risk", "cachée, risque de {n} %";
        opened(number, n):
            "{number}. {n} {n|cell|cells} opened.", "{number}. {n} {n|case ouverte|cases ouvertes}.";
        flagged(n): "Flagged. {n} {n|mine|mines} left.", "Drapeau posé. Reste {n} {n|mine|mines}.";
        unflagged(n):
            "Flag lifted. {n} {n|mine|mines} left.", "Drapeau retiré. Reste {n} {n|mine|mines}.";
        flag_protects(): "This cell has a flag: lift it first.", "Retirez d’abord le drapeau.";
        nothing_opened(): "Nothing opened.", "Rien ne s’ouvre.";
        around(flags, n):
            "Around: {flags} {flags|flag|flags}, {n} hidden {n|cell|cells}.",
            "Autour : {flags} {flags|drapeau|drapeaux}, {n} {n|case cachée|cases cachées}.";
        survey(rows, cols, n):
            "{rows} {rows|row|rows}, {cols} {cols|column|columns}, {n} {n|mine|mines} left.",
            "{rows} {rows|ligne|lignes}, {cols} {cols|colonne|colonnes}, reste {n} {n|mine|mines}.";
        safe_left(n): " {n} safe {n|cell|cells} to open.", " {n} {n|case sûre|cases sûres} à ouvrir.";
        top_edge(): "Top edge.", "Bord supérieur.";
        bottom_edge(): "Bottom edge.", "Bord inférieur.";
        left_edge(): "Left edge.", "Bord gauche.";
        right_edge(): "Right edge.", "Bord droit.";

        // The game
        beginner(): "Beginner", "Débutant";
        intermediate(): "Intermediate", "Intermédiaire";
        expert(): "Expert", "Expert";
        by_mines(rows, cols, n):
            "{rows} × {cols}, {n} {n|mine|mines}", "{rows} × {cols}, {n} {n|mine|mines}";
        no_guess(): " · no guessing", " · sans hasard";
        classic(): " · classic", " · classique";
        assisted(): " · assisted", " · assistée";
        known(): " · known board", " · grille connue";
        unranked(): " · unranked", " · hors classement";
        dig_anywhere():
            "Dig anywhere: the first cell is always safe.",
            "Creusez où vous voulez : la première case est toujours sûre.";
        dig_start(place):
            "Start on the marked cell: {place}.", "Commencez par la case marquée : {place}.";
        raw_draw():
            "This is a raw draw: even the first cell may be a mine.",
            "Tirage brut : même la première case peut cacher une mine.";
        won(): "You won!", "Gagné !";
        won_unranked(): "You won, unranked after an undo.", "Gagné, hors classement après annulation.";
        won_best(): "You won, in your best time!", "Gagné, et c’est votre record !";
        lost(place): "You lost: a mine at {place}.", "Perdu : une mine en {place}.";
        figures(time, bbbv, speed, n):
            "{time} · 3BV\u{a0}{bbbv} · 3BV/s\u{a0}{speed} · efficiency\u{a0}{n}%",
            "{time} · 3BV\u{a0}{bbbv} · 3BV/s\u{a0}{speed} · efficacité\u{a0}{n} %";
        replay_at(n, total, time):
            "Replay: move {n} of {total}, at {time}.", "Rediffusion : coup {n} sur {total}, à {time}.";
        set_aside():
            "Your other game is kept, with its clock stopped.",
            "Votre autre partie est conservée, chronomètre arrêté.";
        other_tab():
            "This game went on in another tab: here it is, up to date.",
            "Cette partie a continué dans un autre onglet : la voici à jour.";
        unreadable(n):
            "{n} saved {n|game|games} cannot be read.",
            "{n} {n|partie enregistrée est illisible|parties enregistrées sont illisibles}.";
        all_damaged(n): "{n|It is|They are} damaged.", "{n|Elle est abîmée|Elles sont abîmées}.";
        all_newer(n):
            "{n|It comes|They come} from a newer version of this app.",
            "{n|Elle vient|Elles viennent} d’une version plus récente de l’application.";
        some_damaged(n): "{n} {n|is|are} damaged.", "{n} {n|est abîmée|sont abîmées}.";
        some_newer(n):
            "{n} {n|comes|come} from a newer version of this app.",
            "{n} {n|vient|viennent} d’une version plus récente de l’application.";
        nothing_erased(): "Nothing was erased.", "Rien n’a été effacé.";
        recovered(n):
            "A saved game was damaged. It goes on from {n} {n|move|moves} earlier.",
            "Une partie enregistrée était abîmée. Elle reprend avec {n} {n|coup|coups} de moins.";

        // The solver
        searching(): "Looking for a board that needs no guess…", "Recherche d’une grille sans hasard…";
        not_found():
            "No board without guesses was found for so many mines.",
            "Aucune grille sans hasard n’a été trouvée avec autant de mines.";
        solver_limit():
            "No-guess boards, hints and odds stop at 100 rows and 100 columns.",
            "Les grilles sans hasard, les indices et les risques s’arrêtent à 100 lignes et 100 colonnes.";
        needs_count():
            "A no-guess board needs a number of mines, not a draw by 1/p.",
            "Une grille sans hasard demande un nombre de mines, pas un tirage en 1/p.";
        too_hard():
            "This position is too large for the solver to work out.",
            "Cette position est trop vaste pour le solveur.";
        solver_failed():
            "The solver stopped on an error. The device may be short of memory.",
            "Le solveur s’est arrêté sur une erreur. L’appareil manque peut-être de mémoire.";
        odds_shown():
            "Each hidden cell shows its risk of a mine, in %. A tick means safe.",
            "Chaque case cachée affiche son risque de mine, en %. Une case cochée est sûre.";
        safe_at(place): "Safe: {place}.", "Case sûre : {place}.";
        mine_at(place): "Mine: {place}.", "Mine : {place}.";
        wrong_flag_at(place): "Wrong flag: {place}.", "Drapeau erroné : {place}.";
        number_at(n, place): "{n} ({place})", "{n} ({place})";
        number_is_full(a):
            "The {a} already touches all its mines, so its other neighbours are safe.",
            "Le {a} touche déjà toutes ses mines : ses autres voisines sont sûres.";
        number_needs_all(a):
            "The {a} has just as many hidden neighbours as it needs mines.",
            "Le {a} a juste autant de voisines cachées qu’il lui faut de mines.";
        pair_shares(a, b):
            "The mines that the {a} still needs also complete the {b}, whose other neighbours are therefore safe.",
            "Les mines qui manquent au {a} complètent aussi le {b}, dont les autres voisines sont donc sûres.";
        pair_differs(a, n, b, rest):
            "The {a} needs {n} more {n|mine|mines} than the {b}, so what only the first touches is mined{rest}.",
            "Il manque au {a} {n} {n|mine|mines} de plus qu’au {b} : ce que seul le premier touche est miné{rest}.";
        pair_rest():
            ", and what only the second touches is safe", ", et ce que seul le second touche est sûr";
        group(n):
            "Every way of satisfying the {n} lit numbers together agrees on the marked cells.",
            "Toutes les façons de satisfaire ensemble les {n} chiffres éclairés s’accordent sur les cases marquées.";
        all_found():
            "Count the mines: all are found, so every other cell is safe.",
            "Comptez les mines : toutes sont trouvées, donc les autres cases sont sûres.";
        by_count(n):
            "Count the mines: only {n} {n|is|are} left, and every way of placing {n|it|them} around the lit numbers agrees on the marked cells.",
            "Comptez les mines : il en reste {n}, et toutes les façons de {n|la|les} placer autour des chiffres éclairés s’accordent sur les cases marquées.";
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

        // Records
        share(n): "{n}%", "{n} %";
        plot(n, first, last):
            "Times of your last {n} wins, from {first} to {last}; the line follows the best so far.",
            "Temps de vos {n} dernières victoires, de {first} à {last} ; la ligne suit le record.";

        // Links and files
        broken_link(name, cause):
            "This link is broken at “{name}”. {cause}", "Ce lien est cassé au paramètre « {name} ». {cause}";
        not_a_digit(place, symbol):
            "Character {place}, “{symbol}”, is not one of 0-9 and a-v.",
            "Le caractère {place}, « {symbol} », n’est pas dans 0-9 ou a-v.";
        digit_count(n, expected):
            "It has {n} {n|character|characters} where this size needs {expected}: was it copied whole?",
            "Il compte {n} {n|caractère|caractères} au lieu de {expected} : a-t-il été copié en entier ?";
        bad_start():
            "It must be the row and column of a safe cell, counted from 0, such as 4,4.",
            "Il faut la ligne et la colonne d’une case sûre, comptées à partir de 0, comme 4,4.";
        not_dealt():
            "The mines are laid at the first click: dig a cell, then share the board.",
            "Les mines sont posées au premier clic : creusez une case, puis partagez la grille.";
        too_large_for_link(n):
            "A link holds at most {n} rows and {n} columns: share this board as a file.",
            "Un lien contient au plus {n} lignes et {n} colonnes : partagez cette grille en fichier.";
        local_link():
            "This page runs from this device, so the link will not open on another: share a file instead.",
            "Cette page est lancée depuis cet appareil : le lien ne s’ouvrira pas ailleurs. Partagez plutôt un fichier.";
        no_board(): "This text holds no board.", "Ce texte ne contient aucune grille.";
        row_limit(most, n):
            "A board has 1 to {most} rows, not {n}.", "Une grille a de 1 à {most} lignes, pas {n}.";
        column_limit(most, n):
            "A board has 1 to {most} columns, not {n}.", "Une grille a de 1 à {most} colonnes, pas {n}.";
        bad_header(line):
            "Line {line}: expected a header such as 30x16x99 (width, height, mines).",
            "Ligne {line} : il faut un en-tête comme 30x16x99 (largeur, hauteur, mines).";
        ragged(line, n, expected):
            "Line {line} has {n} {n|cell|cells} instead of {expected}.",
            "La ligne {line} a {n} {n|case|cases} au lieu de {expected}.";
        row_count(n, found):
            "The header announces {n} {n|row|rows}, but the text has {found}.",
            "L’en-tête annonce {n} {n|ligne|lignes}, mais le texte en a {found}.";
        mine_count(n, found):
            "The header announces {n} {n|mine|mines}, but the text shows {found} (as F, M or ?).",
            "L’en-tête annonce {n} {n|mine|mines}, mais le texte en montre {found} (F, M ou ?).";
        bad_symbol(line, col, symbol):
            "Line {line}, column {col}: “{symbol}” is not a cell.",
            "Ligne {line}, colonne {col} : « {symbol} » n’est pas une case.";
        wrong_count(line, col, shown, n):
            "Line {line}, column {col} shows {shown}, but touches {n} {n|mine|mines}.",
            "Ligne {line}, colonne {col} : la case affiche {shown}, mais touche {n} {n|mine|mines}.";

        // Behind the board
        expected(rows, cols, p, mean, n):
            "Mines expected: {rows} × {cols} / {p} = {mean}.\nMines drawn: {n}.",
            "Mines attendues : {rows} × {cols} / {p} = {mean}.\nMines tirées : {n}.";
        neighbours(i, j, n):
            "Cell ({i}, {j}) has {n} {n|mine|mines} among its eight neighbours.",
            "La case ({i}, {j}) a {n} {n|mine|mines} parmi ses huit voisines.";
        not_itself(): " Its own mine is not counted.", " Sa propre mine ne compte pas.";
    }
}
