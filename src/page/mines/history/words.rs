//! The sentences about past games and their files.

words! {
    sentences {
        won_in(time): "Won in {time}", "Gagnée en {time}";
        lost_after(time): "Lost after {time}", "Perdue après {time}";
        won(): "won", "gagnée";
        lost(): "lost", "perdue";
        no_guess(): "no guessing", "sans hasard";
        hard(): "hard", "difficile";
        classic(): "classic", "classique";
        assisted(): "assisted", "assistée";
        review_of(time): "Review the win in {time}", "Revoir la victoire en {time}";
        what_is_kept(n, side):
            "Replays are kept for the last {n} games of up to {side} × {side}, and for each level’s best five.",
            "On peut revoir les {n} dernières parties jusqu’à {side} × {side}, et les cinq meilleures de chaque niveau.";
        replay_gone():
            "This game’s moves cannot be read. Its record stands.",
            "Les coups de cette partie sont illisibles. Son résultat est conservé.";
        csv_header():
            "Date|Time|Level|Rows|Columns|Mines|Kind|Result|Seconds|3BV opened|3BV/s|Clicks|Efficiency (%)",
            "Date|Heure|Niveau|Lignes|Colonnes|Mines|Type|Résultat|Secondes|3BV ouvert|3BV/s|Clics|Efficacité (%)";

        exported(n): "{n} {n|game|games} exported.", "{n} {n|partie exportée|parties exportées}.";
        exported_in_parts(n, files, most):
            "{n} games exported in {files} files of up to {most} MB. Import each of them.",
            "{n} parties exportées en {files} fichiers de {most} Mo au plus. Importez chacun d’eux.";
        exported_from_memory():
            "This browser’s storage cannot be read, so the file may lack earlier games and replays.",
            "Le stockage de ce navigateur est illisible : il peut manquer au fichier des parties plus anciennes.";
        importing(): "Importing…", "Importation en cours…";
        imported(n): "{n} {n|game|games} added.", "{n} {n|partie ajoutée|parties ajoutées}.";
        already_here(n):
            " {n} {n|was|were} already here.", " {n} {n|était déjà présente|étaient déjà présentes}.";
        not_a_history():
            "This is not a Minesweeper history. Choose the .json file that Export saved.",
            "Ce n’est pas un historique du démineur. Choisissez le fichier .json enregistré par Exporter.";
        newer_file():
            "This file comes from a newer version of this app. Nothing was added.",
            "Ce fichier vient d’une version plus récente de l’application. Rien n’a été ajouté.";
        damaged_line(line):
            "This file is damaged or cut short at line {line}. Nothing was added.",
            "Ce fichier est abîmé ou tronqué à la ligne {line}. Rien n’a été ajouté.";
        damaged_game(n):
            "Game {n} of this file is damaged. Nothing was added.",
            "La partie {n} de ce fichier est abîmée. Rien n’a été ajouté.";
    }
}
