//! The fixed words of the desk's markup.

words! {
    labels in "view/screen.html", "view/dialogs.html", "../rule_fields.html" {
        close: "Close", "Fermer";
        cancel: "Cancel", "Annuler";
        save: "Save", "Enregistrer";
        open: "Open", "Ouvrir";

        // The day
        scan_result: "Scan a result", "Scanner un résultat";
        print_slips: "Print the slips", "Imprimer les fiches";
        print_slip: "Print its slip", "Imprimer sa fiche";
        print_ties: "Print the tie sheets", "Imprimer les feuilles de rencontre";
        board: "Board", "Tableau";
        menu: "Menu", "Menu";
        ties: "Ties", "Rencontres";
        find: "Find a player, a team or a court", "Chercher un joueur, une équipe ou un court";
        none_found: "No match is found.", "Aucune partie ne correspond.";
        recover_day: "Recover what can be read", "Récupérer ce qui est lisible";
        this_day: "This day", "Cette journée";
        add_match: "Add a match", "Ajouter une partie";
        load_order: "Load an order of play", "Charger une programmation";
        settings: "Name and rules", "Nom et règles";
        results: "Results (CSV)", "Résultats (CSV)";
        back_up: "Back up the day", "Sauvegarder la journée";
        days: "Days", "Journées";
        new_day: "New day", "Nouvelle journée";
        other_days: "Other days", "Autres journées";
        no_other_day: "This device holds no other day.", "Cet appareil n’a pas d’autre journée.";
        restore: "Restore a backup", "Restaurer une sauvegarde";

        // The order of play
        order_of_play: "Order of play", "Programmation";
        order_help:
            "Copy the cells from your spreadsheet with their titles, or open a CSV file. Only “Player 1” and “Player 2” are needed. A corrected sheet updates the matches still to play.",
            "Copiez les cellules de votre tableur avec leurs titres, ou ouvrez un fichier CSV. Seuls « Joueur 1 » et « Joueur 2 » sont obligatoires. Un tableau corrigé met à jour les parties à jouer.";
        paste_here: "Paste the cells here", "Collez les cellules ici";
        open_file: "Open a CSV file", "Ouvrir un fichier CSV";
        template: "Download a template", "Télécharger un modèle";
        add_by_hand: "Enter a match by hand", "Saisir une partie à la main";
        some_unsure: "Some rows look like matches that the day already has.", "Certaines lignes ressemblent à des parties déjà programmées.";
        all_same: "All are the same", "Toutes les mêmes";
        all_new: "All are new", "Toutes nouvelles";
        same_match: "The same", "La même";
        new_match: "A new one", "Une autre";
        answer_first: "Answer this first.", "Répondez d’abord à cette question.";

        // One match
        hand_over: "Hand to the umpire", "Donner à l’arbitre";
        umpire_here: "Umpire here", "Arbitrer ici";
        call: "Mark as on court", "Mettre sur le court";
        recall: "Mark as still to play", "Remettre à jouer";
        scorecard: "Scorecard", "Feuille de match";
        result: "Result", "Résultat";
        from_paper: "Result from paper", "Résultat sur papier";
        withdraw_paper: "Withdraw the paper result", "Retirer le résultat sur papier";
        versions: "Choose a version", "Choisir une version";
        edit: "Edit", "Modifier";
        remove: "Remove from the day", "Retirer de la journée";
        players_one: "Player 1", "Joueur 1";
        players_two: "Player 2", "Joueur 2";
        pair_hint: "A name, or A / B", "Un nom, ou A / B";
        team_one: "Team 1", "Équipe 1";
        team_two: "Team 2", "Équipe 2";
        category: "Category", "Catégorie";
        event: "Event", "Épreuve";
        value: "Points", "Points";
        date: "Date", "Date";
        time: "Time", "Heure";
        court: "Court", "Court";
        umpire: "Umpire", "Arbitre";
        format: "Format", "Format";
        changed_slips:
            "A slip that is already out keeps its old details. Hand over or print again the matches that change.",
            "Une fiche déjà remise garde ses anciennes indications. Redonnez ou réimprimez les parties modifiées.";
        slip_note:
            "If the umpire already has this match, hand it over again to pass on the change. Its result is taken either way.",
            "Si l’arbitre a déjà cette partie, redonnez-la-lui pour transmettre la modification. Son résultat sera accepté dans tous les cas.";
        outcome: "How it ended", "Fin de la partie";
        played: "Played out", "Jouée jusqu’au bout";
        retirement: "Retirement", "Abandon";
        walkover: "Walkover", "Forfait";
        default: "Default", "Disqualification";
        stopped: "Stopped", "Arrêtée";
        winner: "Winner", "Vainqueur";
        nobody: "Nobody", "Aucun";
        optional: "Optional", "Facultatif";
        record: "Record the result", "Enregistrer le résultat";
        which_counts: "Which version counts?", "Quelle version compte ?";
        counts_now: "Counts at present", "Compte actuellement";

        // The day's rules
        day_name: "The day’s name", "Nom de la journée";
        singles_format: "Format of singles", "Format des simples";
        doubles_format: "Format of doubles", "Format des doubles";
        ball_changes: "New balls", "Balles neuves";
        never: "Never", "Jamais";
        final_set: "Final set", "Dernier set";
        ladder: "Ladder of penalties", "Barème des sanctions";
        coman: "Coman tie-break", "Jeu décisif Coman";
        settings_note:
            "These rules go to the matches still to play. A format in the order of play comes first.",
            "Ces règles valent pour les parties à jouer. Un format indiqué dans la programmation est prioritaire.";
    }
}
