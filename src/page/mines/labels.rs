//! The fixed texts that the markup names.

words! {
    labels in "screen.html", "dialogs.html" {
        title: "Minesweeper", "Démineur";
        home: "Home", "Accueil";
        level: "Level", "Niveau";
        beginner: "Beginner", "Débutant";
        intermediate: "Intermediate", "Intermédiaire";
        expert: "Expert", "Expert";
        custom: "Custom", "Sur mesure";
        mines_left: "Mines left:", "Mines restantes :";
        new_game: "New game", "Nouvelle partie";
        time: "Time", "Temps";
        no_guess: "No guessing", "Sans hasard";
        hard_boards: "Hard boards", "Grilles difficiles";
        menu: "Menu", "Menu";
        resume: "Resume the other game", "Reprendre l’autre partie";
        ordinary: "Play an ordinary board", "Jouer une grille ordinaire";
        dismiss: "Hide this message", "Masquer ce message";
        board: "Minefield", "Champ de mines";
        board_keys:
            "Arrows move, Enter digs, F flags, H gives a hint, S describes the surroundings.",
            "Les flèches déplacent, Entrée creuse, F pose un drapeau, H donne un indice, S décrit les alentours.";
        paused: "Paused", "En pause";
        hint: "Hint", "Indice";
        odds: "Odds", "Risques";
        stop: "Stop the solver", "Arrêter le solveur";
        tool: "What a tap does", "Effet d’un appui";
        dig: "Dig", "Creuser";
        flag: "Flag", "Drapeau";
        undo: "Undo", "Annuler";
        retry: "Retry", "Réessayer";
        replay: "Replay", "Revoir";
        play: "Play or pause the replay", "Lancer ou suspendre la rediffusion";
        review: "Review", "Bilan";
        moments: "The moments that mattered", "Les moments clés";
        speed: "Speed:", "Vitesse :";
        play_on: "Play from here", "Jouer d’ici";
        scrub: "Move shown", "Coup affiché";
        end_replay: "Close the replay", "Fermer la rediffusion";

        close: "Close", "Fermer";
        opening: "The first click opens an area", "Le premier clic ouvre une zone";
        records: "Records", "Records";
        exchange: "Share or import", "Partager ou importer";
        lesson: "Behind the board", "Les dessous de la grille";
        watch: "Watch the solver", "Regarder le solveur";
        retry_board: "Retry this board", "Réessayer cette grille";
        help: "How to play", "Comment jouer";
        other_language: "Français", "English";

        this_game: "This game", "Cette partie";
        analysis: "Analyse a position", "Analyser une position";
        improve: "Get better", "Progresser";
        settings: "Settings", "Réglages";

        hand: "Controls and display", "Commandes et affichage";
        delay: "Long press", "Appui long";
        delay_note: "Any shorter press is a tap.", "Tout appui plus bref compte comme un appui simple.";
        cell_size: "Cell size", "Taille des cases";
        fit: "Fit the board to the screen", "Ajuster la grille à l’écran";
        hide_clock: "Hide the clock until the game ends", "Masquer le chronomètre jusqu’à la fin de la partie";

        custom_board: "Custom board", "Grille sur mesure";
        rows: "Rows", "Lignes";
        cols: "Columns", "Colonnes";
        laying: "How mines are laid", "Pose des mines";
        by_count: "By number", "Par nombre";
        by_chance: "By chance, 1/p", "Au hasard, 1/p";
        mines: "Mines", "Mines";
        p: "p (one chance in p)", "p (une chance sur p)";
        start: "Start", "Commencer";

        kind: "Kind of game", "Type de partie";
        hard: "Hard", "Difficile";
        classic: "Classic", "Classique";
        assisted: "Assisted", "Assistée";
        played: "Played", "Jouées";
        win_rate: "Won", "Gagnées";
        streak: "Streak", "Série";
        longest_streak: "Best streak", "Meilleure série";
        best_times: "Best times", "Meilleurs temps";
        efficiency: "Efficiency", "Efficacité";
        date: "Date", "Date";
        recent_games: "Recent games", "Parties récentes";
        no_game: "The games that you finish will be listed here.", "Les parties terminées s’afficheront ici.";
        backup: "Export", "Exporter";
        restore: "Import…", "Importer…";
        csv: "Table (CSV)", "Tableau (CSV)";
        no_win: "No win of this kind yet.", "Pas encore de victoire de ce type.";

        link: "Link to this board", "Lien vers cette grille";
        copy: "Copy", "Copier";
        export: "Save as a file", "Enregistrer en fichier";
        mines_text: "Mines (* and .)", "Mines (* et .)";
        counts_text: "Mines and counts", "Mines et nombres";
        spoiler:
            "A file shows the mines: saving one makes this game assisted.",
            "Un fichier montre les mines : l’enregistrer rend cette partie assistée.";
        import: "Import a board or a position, as a text or a link", "Importer une grille ou une position, en texte ou en lien";
        open_text: "Play this text", "Jouer ce texte";
        open_file: "Open a file…", "Ouvrir un fichier…";

        m: "M (rows)", "M (lignes)";
        n: "N (columns)", "N (colonnes)";
        draw: "Draw", "Tirer";
        play_draw: "Play this draw", "Jouer ce tirage";
        lesson_picture: "The field drawn, inside its border", "Le plateau tiré, dans sa bordure";
        border:
            "Each cell is drawn on its own, with no safe first click. The hatched border holds no mine, so every cell has eight neighbours.",
            "Chaque case est tirée séparément, sans premier clic protégé. La bordure hachurée n’a aucune mine : toute case a donc huit voisines.";

        goal:
            "Open every cell that holds no mine. A number counts the mines in the eight cells around it. Once it has that many flags, dig the number to open the rest.",
            "Ouvrez toutes les cases sans mine. Un chiffre compte les mines des huit cases qui l’entourent. Quand il a autant de drapeaux, creusez-le pour ouvrir le reste.";
        mouse: "Mouse", "Souris";
        mouse_help:
            "Left click digs, right click flags. The wheel zooms, and a drag moves a large board.",
            "Le clic gauche creuse, le clic droit pose un drapeau. La molette zoome, et un glissé déplace une grande grille.";
        touch: "Touch", "Écran tactile";
        touch_help:
            "A tap does what the switch says, a long press does the other; a game’s first tap always digs. Drag to move, pinch to zoom.",
            "Un appui fait ce qu’indique le sélecteur, un appui long fait l’inverse ; le premier appui d’une partie creuse toujours. Glissez pour déplacer, pincez pour zoomer.";
        keyboard: "Keyboard", "Clavier";
        more_keys:
            "N starts a new game, R retries, V reviews, U undoes a loss, O shows the odds; +, − and 0 zoom.",
            "N lance une partie, R réessaie, V ouvre le bilan, U annule une défaite, O affiche les risques ; +, − et 0 zooment.";
    }
}
