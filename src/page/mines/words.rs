//! The sentences of the screen.

words! {
    sentences {
        // Cells and moves
        place(row, col): "row {row}, column {col}", "ligne {row}, colonne {col}";
        hidden(): "hidden", "cachée";
        start(): "start", "départ";
        flag(): "flag", "drapeau";
        wrong_flag(): "wrong flag", "drapeau erroné";
        doubted_flag(): "flag, not proved", "drapeau, non prouvé";
        white_flag(): "white flag, a known mine", "drapeau blanc, mine connue";
        risked(): "hidden, risked next", "cachée, tentée au coup suivant";
        lit(n): "{n}, lit", "{n}, éclairé";
        mine(): "mine", "mine";
        fatal_mine(): "fatal mine", "mine fatale";
        risk(n): "hidden, {n}% risk", "cachée, risque de {n} %";
        opened(number, n):
            "{number}. {n} {n|cell|cells} opened.", "{number}. {n} {n|case ouverte|cases ouvertes}.";
        flagged(n): "Flagged. {n} {n|mine|mines} left.", "Drapeau posé. Reste {n} {n|mine|mines}.";
        unflagged(n):
            "Flag lifted. {n} {n|mine|mines} left.", "Drapeau retiré. Reste {n} {n|mine|mines}.";
        flag_protects(): "This cell has a flag: lift it first.", "Retirez d’abord le drapeau.";
        already_open(): "This cell is open: it takes no flag.", "Cette case est ouverte : pas de drapeau ici.";
        undone():
            "The fatal click is undone. The game goes on, unranked.",
            "Le clic fatal est annulé. La partie continue, hors classement.";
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
        hard(): " · hard", " · difficile";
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
        skill(bbbv, speed, n):
            "3BV\u{a0}{bbbv} · 3BV/s\u{a0}{speed} · efficiency\u{a0}{n}%",
            "3BV\u{a0}{bbbv} · 3BV/s\u{a0}{speed} · efficacité\u{a0}{n} %";
        pace(time): " · on pace for {time}", " · à ce rythme : {time}";
        replaying(): "The replay is playing.", "La partie se rejoue.";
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
        no_hard_board():
            "No hard board was found with this size and these mines. Untick “Hard boards” in the menu for an easier one.",
            "Aucune grille difficile n’a été trouvée avec cette taille et ces mines. Décochez « Grilles difficiles » dans le menu pour une grille plus simple.";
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
        common_risk(n): "Cells with no figure: {n}% each.", "Cases sans chiffre : {n} % chacune.";

        // Records
        share(n): "{n}%", "{n} %";
        plot(n, first, last):
            "Times of your last {n} wins, from {first} to {last}; the line follows the best so far.",
            "Temps de vos {n} dernières victoires, de {first} à {last} ; la ligne suit le record.";

        // Controls
        milliseconds(n): "{n}\u{a0}ms", "{n}\u{a0}ms";
        pixels(n): "{n}\u{a0}px", "{n}\u{a0}px";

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
        bad_size_code():
            "The size must be 1, 2 or 3, or the width then the height with as many digits each, such as 3016.",
            "La taille doit être 1, 2 ou 3, ou la largeur puis la hauteur avec autant de chiffres chacune, comme 3016.";
        mbf_size(rows, cols):
            "An MBF file has 1 to 255 rows and columns, not {rows} × {cols}.",
            "Un fichier MBF a de 1 à 255 lignes et colonnes, pas {rows} × {cols}.";
        mbf_length(n, expected):
            "This MBF file has {n} {n|byte|bytes} instead of {expected}: it is incomplete, or of another format.",
            "Ce fichier MBF compte {n} {n|octet|octets} au lieu de {expected} : il est incomplet, ou d’un autre format.";
        mbf_off_board(place):
            "This MBF file has a mine off the board, at {place}.",
            "Ce fichier MBF place une mine hors de la grille, en {place}.";
        mbf_repeated(place):
            "This MBF file lists the mine at {place} twice.",
            "Ce fichier MBF donne deux fois la mine en {place}.";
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
