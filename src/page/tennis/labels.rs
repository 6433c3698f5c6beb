//! The fixed words of the tennis markup.

words! {
    labels in "alerts.html", "setup.html", "rule_fields.html", "court.html", "menu.html", "incidents.html", "corrections.html", "list.html", "scorecard.html", "spectators.html" {
        // Set-up
        new_match: "New match", "Nouveau match";
        matches: "Matches", "Matchs";
        kind: "Singles or doubles", "Simple ou double";
        singles: "Singles", "Simple";
        doubles: "Doubles", "Double";
        partner_one: "Player 1’s partner", "Partenaire du joueur 1";
        partner_two: "Player 2’s partner", "Partenaire du joueur 2";
        optional: "Optional", "Facultatif";
        court: "Court", "Court";
        format: "Format", "Format";
        first_server: "Serves first", "Sert en premier";
        on_left: "Starts on your left", "Commence à votre gauche";
        ready: "Ready offline", "Prêt hors ligne";
        start: "Start the match", "Commencer le match";
        mixed: "Mixed", "Mixte";
        details: "Details", "Détails";
        details_title: "Details and rules", "Détails et règles";
        team_one: "Team 1", "Équipe 1";
        team_two: "Team 2", "Équipe 2";
        event: "Event", "Épreuve";
        umpire: "Umpire", "Arbitre";
        ball_changes: "New balls (games before the first change, then between two)", "Balles neuves (jeux avant le premier changement, puis entre deux)";
        never: "Never", "Jamais";
        coman: "Coman tie-break: change ends after points 1, 5, 9…", "Jeu décisif Coman : on change après les points 1, 5, 9…";
        mixed_rule: "Mixed doubles, with the women named first", "Double mixte, les joueuses nommées en premier";
        done: "Done", "Terminé";
        final_set: "Final set", "Dernier set";

        // On court
        scoreboard: "Scoreboard", "Tableau de score";
        point: "Point", "Point";
        change_ends: "Change ends", "Changement de côté";
        ace: "Ace", "Ace";
        service_let: "Let", "Filet";
        menu: "More", "Plus";
        close: "Close", "Fermer";
        export_match: "Export this match", "Exporter ce match";
        sheet: "Scorecard", "Feuille de match";
        copy: "Copy the result", "Copier le résultat";
        share: "Share", "Partager";
        store_again: "Save it again", "Réenregistrer";
        reload_unsaved: "Reload, keeping the points", "Recharger en gardant les points";
        may_sleep: "Screen may sleep", "Veille possible";
        hide_countdown: "Hide the countdown", "Masquer le compte à rebours";
        resume_play: "Resume play", "Reprendre le jeu";

        // The menu and its dialogs
        during_play: "During play", "Pendant le match";
        replay: "Replay the point", "Point à rejouer";
        violation: "Code violation", "Infraction au code";
        time_violation: "Time violation", "Dépassement de temps";
        toilet: "Toilet break", "Pause toilettes";
        toss: "Toss", "Tirage au sort";
        toss_winner: "Who won the toss?", "Qui a gagné le tirage au sort ?";
        toss_choice: "And chose", "Et a choisi";
        to_serve: "To serve", "De servir";
        to_receive: "To receive", "De recevoir";
        an_end: "An end", "Son côté";
        to_defer: "To leave the choice", "De laisser le choix";
        serves_for_pair: "Serves first for the pair", "Sert en premier dans la paire";
        receives_on_right: "Receives on the deuce side", "Reçoit côté égalité";
        start_warm_up: "Start the five-minute warm-up", "Lancer l’échauffement de cinq minutes";
        rain: "Rain", "Pluie";
        darkness: "Darkness", "Obscurité";
        other_reason: "Other", "Autre";
        note: "Note", "Note";
        points_so_far: "Points so far", "Points joués";
        format_and_rules: "Format and rules", "Format et règles";
        times: "Times", "Horaires";
        times_note: "For a device whose clock was wrong, or a match left running. Set the device’s clock right first.", "Pour une horloge déréglée, ou un match resté ouvert. Remettez d’abord l’appareil à l’heure.";
        first_ball: "First ball", "Première balle";
        format_from_now:
            "Some points were scored otherwise. They stand, and this format holds from the next point.",
            "Des points ont été comptés autrement. Ils restent acquis, et ce format vaut à partir du prochain point.";
        wrong_since: "Since when has the wrong server been recorded?", "Depuis quand le mauvais serveur est-il noté ?";
        since_start: "The start", "Le début";
        since_game: "The game of the last point", "Le jeu du dernier point";
        since_now: "Only now", "Maintenant";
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
        offence: "Offence", "Motif";
        ladder: "Ladder of penalties", "Barème des sanctions";
        penalty: "Penalty", "Pénalité";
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
        result_code: "Code for the desk", "Code pour la table";
        scan_code: "Scan a code", "Scanner un code";
        pass_match: "Pass this match…", "Transmettre le match…";
        desk: "Championship desk", "Table de championnat";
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
        point_by_point: "Point by point", "Point par point";
        marks_key:
            "/ point won, A ace, D double fault, C code violation, T time violation. A dot is a first fault, a ring a corrected point, and a boxed score a break.",
            "/ point gagné, A ace, D double faute, C infraction au code, T dépassement de temps. Un point noir marque une première faute, un cercle un point corrigé, un score encadré un break.";
        recounted_key:
            "* The score as it reads since a later correction. It was called otherwise at the time.",
            "* Score recalculé après une correction ultérieure. Il a été annoncé autrement sur le moment.";
        time: "Time", "Heure";
        score: "Score", "Score";
        player: "Player", "Joueur";
        incident: "Incident", "Incident";
        signatures: "Signatures", "Signatures";
        referee: "Referee", "Juge-arbitre";
        statistics: "Statistics", "Statistiques";
        partial: "Partial: the score was set by hand.", "Partielles : le score a été saisi à la main.";
        points_won: "Points won", "Points gagnés";
        service_points: "Service points won", "Points gagnés au service";
        break_points: "Break points won", "Balles de break converties";
        aces: "Aces", "Aces";
        double_faults: "Double faults", "Doubles fautes";
        incidents: "Incidents and corrections", "Incidents et corrections";
        none: "None.", "Néant.";
    }
}
