//! The sentences that the desk composes.

words! {
    sentences {
        // The day
        unnamed_day(): "Championship day", "Journée de championnat";
        empty_day():
            "The desk has no match yet. Paste an order of play, or open its file.",
            "La journée n’a pas encore de partie. Collez une programmation, ou ouvrez son fichier.";
        day_status(on_court, to_play, finished):
            "{on_court} on court, {to_play} to play, {finished} finished.",
            "{on_court} sur les courts, {to_play} à jouer, {finished} {finished|terminée|terminées}.";
        on_court(n): "On court · {n}", "Sur les courts · {n}";
        to_play(n): "To play · {n}", "À jouer · {n}";
        finished(n): "Finished · {n}", "Terminées · {n}";
        points(n): "{n}\u{a0}{n|point|points}", "{n}\u{a0}{n|point|points}";
        matches_left(n): "{n} {n|match|matches} left", "{n} {n|partie restante|parties restantes}";
        tie_won(team): "won by {team}", "victoire : {team}";
        tie_level(): "drawn", "résultat nul";
        provisional(): "provisional", "provisoire";
        just_now(): "just now", "à l’instant";
        seconds_ago(n): "{n}\u{a0}s ago", "il y a {n}\u{a0}s";
        minutes_ago(n): "{n}\u{a0}min ago", "il y a {n}\u{a0}min";
        hours_ago(hours, minutes): "{hours}\u{a0}h\u{a0}{minutes} ago", "il y a {hours}\u{a0}h\u{a0}{minutes}";
        since(time): "since {time}", "depuis {time}";
        on_paper(): "from paper", "sur papier";
        umpired_by(name): "Umpire: {name}", "Arbitre : {name}";
        actions_for(opponents): "More for {opponents}", "Autres actions pour {opponents}";
        hand_over(): "Hand to the umpire", "Donner à l’arbitre";
        scorecard(): "Scorecard", "Feuille";
        decide(): "Decide", "Trancher";
        awaiting(n):
            "{n} {n|match has|matches have} several versions. Say which one counts.",
            "{n} {n|partie a|parties ont} plusieurs versions. Indiquez celle qui compte.";
        unsaved(cause):
            "{cause} The desk goes on: keep this page open, and back up the day.",
            "{cause} La journée continue : gardez cette page ouverte et faites une sauvegarde.";
        day_was_removed():
            "Not saved: this day was deleted in another tab, or with the site’s data. The next change saves it again.",
            "Non enregistré : cette journée a été supprimée dans un autre onglet, ou avec les données du site. La prochaine modification la réenregistre.";
        unreadable_day(cause):
            "The stored day cannot be opened, and is left as it is. {cause}",
            "La journée enregistrée ne peut pas être ouverte ; elle est conservée telle quelle. {cause}";

        // The order of play
        team_column(n): "Team {n}", "Équipe {n}";
        players_column(n): "Player {n}", "Joueur {n}";
        template_name(): "order-of-play", "programmation";
        results_name(day): "{day}-results", "{day}-résultats";
        example_singles(date):
            "{date}|09:30|1|Women|Singles 1|Lyon|Player A|Lille|Player B|FFT 2|1|",
            "{date}|9h30|1|Dames|Simple 1|Lyon|Joueuse A|Lille|Joueuse B|FFT 2|1|";
        example_doubles(date):
            "{date}|11:00|1|Women|Doubles|Lyon|Player A / Player C|Lille|Player B / Player D|FFT 4|2|",
            "{date}|11h00|1|Dames|Double|Lyon|Joueuse A / Joueuse C|Lille|Joueuse B / Joueuse D|FFT 4|2|";
        to_add(n): "{n} {n|match|matches} to add", "{n} {n|partie|parties} à ajouter";
        to_update(n): "{n} to update", "{n} à mettre à jour";
        to_confirm(n): "{n} to confirm", "{n} à confirmer";
        unchanged(n): "{n} unchanged", "{n} {n|inchangée|inchangées}";
        already_begun(n): "{n} already begun", "{n} déjà {n|commencée|commencées}";
        bad_rows(n): "{n} bad {n|row|rows}", "{n} {n|ligne refusée|lignes refusées}";
        add_matches(n): "Add {n} {n|match|matches}", "Ajouter {n} {n|partie|parties}";
        update_day(): "Update the day", "Mettre à jour la journée";
        ignored_columns(titles): "Columns not read: {titles}.", "Colonnes ignorées : {titles}.";
        without_teams(n, lines):
            "{n|Line|Lines} {lines}: a team is missing, so {n|this match counts|these matches count} in no tie. Write the teams on every row.",
            "{n|Ligne|Lignes} {lines} : il manque une équipe, donc {n|cette partie ne compte|ces parties ne comptent} dans aucune rencontre. Indiquez les équipes sur chaque ligne.";
        line(n): "Line {n}", "Ligne {n}";
        is_new(): "New", "Nouvelle";
        is_unchanged(): "Unchanged", "Inchangée";
        is_too_late(): "Already begun: left as it is", "Déjà commencée : non modifiée";
        repeats(line): "Same as line {line}: left out", "Identique à la ligne {line} : ignorée";
        changed(column, old, new): "{column}: {old} → {new}", "{column} : {old} → {new}";
        is_it(row): "Is it {row}, already in the day?", "Est-ce {row}, déjà programmée ?";
        added(n): "{n} {n|match|matches} added.", "{n} {n|partie ajoutée|parties ajoutées}.";
        updated(n): "{n} {n|match|matches} updated.", "{n} {n|partie mise|parties mises} à jour.";
        nothing_changed(): "Nothing has changed.", "Rien n’a changé.";
        left_as_begun(n):
            "{n} had already begun and did not change.",
            "{n} déjà {n|commencée n’a pas été modifiée|commencées n’ont pas été modifiées}.";
        lines_left_out(n, lines):
            "Left out: {n|line|lines} {lines}.", "{n|Ligne refusée|Lignes refusées} : {lines}.";

        // What is refused
        on_line(line, cause): "Line {line}. {cause}", "Ligne {line}. {cause}";
        in_cell(line, column, cause):
            "Line {line}, column “{column}”. {cause}", "Ligne {line}, colonne « {column} ». {cause}";
        no_header():
            "No header was found. Copy the row of titles too: it needs at least “Player 1” and “Player 2”.",
            "Aucun en-tête n’a été trouvé. Copiez aussi la ligne des titres : il faut au moins « Joueur 1 » et « Joueur 2 ».";
        no_players_column(n):
            "The header has no column “Player {n}”.", "L’en-tête n’a pas de colonne « Joueur {n} ».";
        two_columns(first, second):
            "The columns “{first}” and “{second}” mean the same. Keep one; a pair goes in one cell, as A / B.",
            "Les colonnes « {first} » et « {second} » ont le même sens. Gardez-en une ; une paire s’écrit dans une seule cellule : A / B.";
        too_many_cells():
            "This row has more cells than the header. Put quotes around a cell that holds the separator.",
            "Cette ligne a plus de cellules que l’en-tête. Mettez entre guillemets la cellule qui contient le séparateur.";
        unclosed_quote():
            "A quote opens and is never closed, so no later line can be read.",
            "Un guillemet s’ouvre sans se refermer : les lignes suivantes sont illisibles.";
        no_row(): "There is no match under the header.", "Il n’y a aucune partie sous l’en-tête.";
        workbook():
            "This is a spreadsheet’s own file. Copy its cells and paste them here, or save it as CSV.",
            "Ce fichier est un classeur. Copiez ses cellules et collez-les ici, ou enregistrez-le en CSV.";
        day_is_full(limit):
            "A day holds at most {limit} matches.", "Une journée compte au plus {limit} parties.";
        bad_date(text):
            "“{text}” is not a date such as 2027-01-14.", "« {text} » n’est pas une date comme 14/01/2027.";
        bad_time(text):
            "“{text}” is not a time such as 09:30 or 2:00 PM.", "« {text} » n’est pas une heure comme 9h30.";
        bad_format(text, cause):
            "“{text}” is neither an FFT format from 1 to 7 nor a code. {cause}",
            "« {text} » n’est ni un format FFT de 1 à 7, ni un code. {cause}";
        bad_value(text, max):
            "“{text}” is not a whole number of points from 0 to {max}.",
            "« {text} » n’est pas un nombre entier de points de 0 à {max}.";
        no_player(): "A name is needed.", "Il faut un nom.";
        too_many_players(): "A side has one player or two.", "Un camp compte un ou deux joueurs.";
        one_against_two():
            "One player cannot meet a pair. Write a pair as A / B.",
            "Un joueur seul ne peut pas affronter une paire. Une paire s’écrit A / B.";
        kind_is_fixed():
            "This match has a score, so its number of players cannot change.",
            "Cette partie a un score : son nombre de joueurs ne peut plus changer.";

        // One match
        add_match(): "Add a match", "Ajouter une partie";
        edit_match(): "Edit the match", "Modifier la partie";
        days_format(): "The day’s format", "Le format de la journée";
        set(n): "Set {n}", "Set {n}";
        tie_break(): "Tie-break", "Super JD";
        lost_tie_break_with(set): "Set {set}: the loser’s points in the tie-break", "Set {set} : points du perdant au jeu décisif";
        impossible_tie_break(set):
            "The tie-break of set {set} cannot be lost with so many points.",
            "Le jeu décisif du set {set} ne peut pas être perdu avec autant de points.";
        not_won():
            "Nobody has won at this score. Complete it, or say how the match ended.",
            "Personne n’a gagné à ce score. Complétez-le, ou indiquez comment la partie s’est terminée.";
        already_won():
            "The match is won at this score, so it was played out.",
            "La partie est gagnée à ce score : elle est donc allée à son terme.";
        choose_winner(): "Say who wins.", "Indiquez le vainqueur.";
        diverged():
            "Two devices have scored this match differently. Both versions are kept, whichever you choose.",
            "Deux appareils ont saisi cette partie différemment. Les deux versions sont conservées, quel que soit votre choix.";
        paper_against_log():
            "This match has both a result from paper and an umpire’s record. Both are kept, whichever you choose.",
            "Il existe un résultat sur papier et une saisie d’arbitre pour cette partie. Les deux sont conservés, quel que soit votre choix.";
        changed_after_end():
            "The umpire’s record has changed since its result reached the desk. That result stands unless you choose otherwise.",
            "La saisie de l’arbitre a changé depuis que son résultat est arrivé. Ce résultat reste acquis, sauf si vous en décidez autrement.";
        several_versions():
            "Every version of this match is kept. You can choose another.",
            "Toutes les versions de cette partie sont conservées. Vous pouvez en choisir une autre.";
        log_details(progress, n, time):
            "Umpire’s record · {progress} · {n} {n|entry|entries}, the last at {time}",
            "Saisie d’arbitre · {progress} · {n} {n|entrée|entrées}, la dernière à {time}";
        paper_details(): "Result from paper", "Résultat sur papier";
        keep_this(): "Keep this one", "Garder celle-ci";
        take_this(): "Take this one", "Retenir celle-ci";

        // Notices
        result_recorded(result): "Recorded: {result}", "Enregistré : {result}";
        score_received(score): "Received: {score}", "Reçu : {score}";
        other_format(format):
            "Played in another format than the desk’s: {format}",
            "Jouée dans un autre format que celui de la table : {format}";
        other_names(opponents, outcome):
            "Check the names: the umpire had {opponents}. {outcome}",
            "Vérifiez les noms : l’arbitre avait {opponents}. {outcome}";
        stands_meanwhile(score): "Until you decide: {score}", "En attendant votre décision : {score}";
        already_known(score):
            "That copy holds nothing new. The desk has: {score}",
            "Cette copie n’apporte rien de nouveau. La table a déjà : {score}";
        stranger(opponents):
            "{opponents} is not one of this day’s matches.", "{opponents} n’est pas une partie de cette journée.";
        add_to_day(): "Add it", "L’ajouter";
        has_umpire_taken(opponents):
            "Has the umpire taken {opponents}?", "L’arbitre a-t-il pris {opponents} ?";
        it_is_on_court(): "Mark as on court", "Mettre sur le court";
        removed(opponents): "Removed: {opponents}.", "Partie retirée : {opponents}.";
        paper_withdrawn(opponents):
            "The result from paper is withdrawn: {opponents}.", "Résultat sur papier retiré : {opponents}.";
        undo(): "Undo", "Annuler";
        too_long_to_open():
            "This match is too long to open from here. Hand it over as a file, and import that under Matches.",
            "Cette partie est trop longue pour s’ouvrir d’ici. Donnez-la sous forme de fichier, puis importez-le dans Matchs.";

        // Days
        day_begun():
            "This is a new day. The last one is kept in the menu, under Other days.",
            "Voici une nouvelle journée. La précédente reste dans le menu, sous Autres journées.";
        day_deleted(): "The day is deleted.", "La journée est supprimée.";
        matches_finished(n, finished):
            "{n} {n|match|matches}, {finished} finished",
            "{n} {n|partie|parties}, dont {finished} {finished|terminée|terminées}";
        delete_day(name): "Delete {name}", "Supprimer {name}";
        backed_up_in_parts(n):
            "The backup is in {n} files. Keep them all, and restore them in order.",
            "La sauvegarde tient en {n} fichiers. Gardez-les tous, et restaurez-les dans l’ordre.";
        restored():
            "The backup is restored. Any other day is kept in the menu, under Other days.",
            "La sauvegarde est restaurée. Les autres journées restent dans le menu, sous Autres journées.";
        restored_earlier():
            "This backup lacks changes that this device has, so it is opened as a separate day. The fuller one is in the menu, under Other days.",
            "Il manque à cette sauvegarde des modifications que cet appareil possède : elle est ouverte comme une journée à part. La plus complète reste dans le menu, sous Autres journées.";
        restored_part():
            "This part of the backup is restored. Restore the next file too.",
            "Cette partie de la sauvegarde est restaurée. Restaurez aussi le fichier suivant.";
        earlier_part_first():
            "This is a later part of a backup. Restore the earlier files first.",
            "Ce fichier est la suite d’une sauvegarde. Restaurez d’abord les précédents.";
        not_restored(cause): "Nothing was restored. {cause}", "Rien n’a été restauré. {cause}";
        storage_failed(cause):
            "The stored days are out of reach. {cause}", "Les journées enregistrées sont inaccessibles. {cause}";
        not_a_day(): "This is not the backup of a day.", "Ce n’est pas la sauvegarde d’une journée.";
        newer_day():
            "A newer version of this app wrote it. Reload the page with a network.",
            "Elle vient d’une version plus récente de l’application. Rechargez la page avec une connexion.";
        damaged_day(): "It is cut short or damaged.", "Elle est tronquée ou endommagée.";
        bad_change(n): "Its change number {n} is damaged.", "Sa modification n°\u{a0}{n} est endommagée.";
    }
}
