//! The fixed words of the tennis markup.

words! {
    labels in "alerts.html", "setup.html", "court.html", "dialogs.html", "list.html", "sheet.html", "spectators.html" {
        // Set-up
        new_match: "New match", "Nouveau match";
        matches: "Matches", "Matchs";
        kind: "Singles or doubles", "Simple ou double";
        singles: "Singles", "Simple";
        doubles: "Doubles", "Double";
        player_one: "Player 1", "Joueur 1";
        player_two: "Player 2", "Joueur 2";
        partner_one: "Player 1’s partner", "Partenaire du joueur 1";
        partner_two: "Player 2’s partner", "Partenaire du joueur 2";
        optional: "Optional", "Facultatif";
        court: "Court", "Court";
        format: "Format", "Format";
        first_server: "Serves first", "Sert en premier";
        on_left: "Starts on your left", "Commence à votre gauche";
        ready: "Ready offline", "Prêt hors ligne";
        start: "Start the match", "Commencer le match";
        other_format: "Another format", "Un autre format";
        sets: "Sets", "Sets";
        one_set: "One", "1 set";
        three_sets: "Best of 3", "2 gagnants";
        five_sets: "Best of 5", "3 gagnants";
        each_set: "Each set", "Chaque set";
        final_differs: "The final set is different", "Le dernier set est différent";
        final_set: "Final set", "Dernier set";
        set_kind: "Kind of set", "Type de set";
        with_tie_break: "Games, with a tie-break", "Des jeux, avec jeu décisif";
        advantage_set: "Games, won by two (no tie-break)", "Des jeux, à deux d’écart (sans jeu décisif)";
        only_tie_break: "Just a tie-break", "Un simple jeu décisif";
        games: "Games", "Jeux";
        tie_break_points: "Tie-break to", "Jeu décisif en";
        tie_break_at: "Played at", "Joué à";
        no_ad: "No-ad: a deciding point at deuce", "Point décisif à 40 A (sans avantage)";
        code: "Code, as in tournament software", "Code, comme dans les logiciels de tournoi";
        use_format: "Use this format", "Utiliser ce format";

        // On court
        scoreboard: "Scoreboard", "Tableau de score";
        point: "Point", "Point";
        change_ends: "Change ends", "Changement de côté";
        ace: "Ace", "Ace";
        service_let: "Let", "Filet";
        menu: "More", "Plus";
        close: "Close", "Fermer";
        export_match: "Export this match", "Exporter ce match";
        sheet: "Result sheet", "Feuille de match";
        copy: "Copy the result", "Copier le résultat";
        share: "Share", "Partager";
        store_again: "Save it again", "Réenregistrer";
        reload_unsaved: "Reload, keeping the points", "Recharger en gardant les points";
        may_sleep: "Screen may sleep", "Veille possible";
        resume_play: "Resume play", "Reprendre le jeu";

        // The menu and its dialogs
        during_play: "During play", "Pendant le match";
        replay: "Replay the point", "Point à rejouer";
        violation: "Code violation", "Sanction";
        warm_up: "Warm-up", "Échauffement";
        medical: "Medical time-out", "Temps mort médical";
        suspend: "Suspend play", "Interrompre le jeu";
        end: "End the match", "Arrêter le match";
        corrections: "Corrections", "Corrections";
        server: "Server", "Serveur";
        swap_ends: "Swap ends", "Inverser les côtés";
        names: "Names", "Noms";
        set_score: "Set the score", "Saisir le score";
        around: "Around the match", "Autour du match";
        spectators: "Spectator board", "Écran des spectateurs";
        full_screen: "Full screen", "Plein écran";
        other_language: "Français", "English";
        follow_ends: "Buttons follow the players’ ends", "Les boutons suivent les joueurs";
        speak: "Speak the calls", "Dire les annonces à voix haute";
        ball_changes: "Change balls after 7 games, then every 9", "Changer les balles après 7 jeux, puis tous les 9";
        against: "Against", "Contre";
        offence: "Offence", "Motif";
        ladder: "Ladder", "Barème";
        penalty: "Penalty", "Pénalité";
        ladder_note: "The next step is selected. A grave offence may skip steps.", "L’étape suivante est présélectionnée. Une faute grave peut en sauter.";
        apply: "Apply", "Appliquer";
        reason: "Reason", "Raison";
        retirement: "Retirement", "Abandon";
        walkover: "Walkover", "Forfait";
        default: "Default", "Disqualification";
        stopped: "Stopped (time, weather)", "Arrêt (temps, météo)";
        nobody: "No winner", "Personne";
        next_server: "Who serves the next point?", "Qui sert le prochain point ?";
        now_on_left: "Who is on your left now?", "Qui est à votre gauche maintenant ?";
        points_stand: "Points already played stand.", "Les points déjà joués restent acquis.";
        other_receiver: "Swap the receivers instead", "Inverser plutôt les relanceurs";
        points: "Points", "Points";
        score_note: "Points are 0, 15, 30, 40, A, or those of a tie-break. The statistics will be marked as partial.", "Points : 0, 15, 30, 40, A, ou ceux d’un jeu décisif. Les statistiques seront signalées comme partielles.";

        // The list and the sheet
        import: "Import", "Importer";
        export_all: "Export all (JSON)", "Tout exporter (JSON)";
        export_results: "Results (CSV)", "Résultats (CSV)";
        undo_delete: "Undo", "Annuler";
        more_matches: "Show more matches", "Afficher plus de matchs";
        recover: "Recover", "Récupérer";
        delete: "Delete", "Supprimer";
        save_copy: "Save a copy", "Enregistrer une copie";
        back_to_match: "Match", "Match";
        print: "Print", "Imprimer";
        date: "Date", "Date";
        started: "Start", "Début";
        ended: "End", "Fin";
        duration: "Time played", "Durée de jeu";
        game_by_game: "Game by game", "Jeu par jeu";
        break_key: "Player 1’s games come first. A boxed score is a break of serve.", "Les jeux du joueur 1 sont en premier. Un score encadré est un break.";
        statistics: "Statistics", "Statistiques";
        partial: "Partial: the score was set by hand.", "Partielles : le score a été saisi à la main.";
        points_won: "Points won", "Points gagnés";
        service_points: "Service points won", "Points gagnés au service";
        break_points: "Break points won", "Balles de break converties";
        aces: "Aces", "Aces";
        double_faults: "Double faults", "Doubles fautes";
        violations: "Code violations", "Sanctions";
        incidents: "Stops and corrections", "Arrêts et corrections";
        none: "None.", "Néant.";
        umpire_signature: "Umpire’s name and signature", "Nom et signature de l’arbitre";
        referee_signature: "Referee’s signature", "Signature du juge-arbitre";
    }
}
