//! The words of the frame around the screens, and those that several screens need.

words! {
    labels in "../../index.html" {
        activities: "Activities", "Activités";
        pancakes: "Pancakes", "Crêpes";
        pancake_sort: "Pancake sort", "Tri de crêpes";
        tennis: "Tennis", "Tennis";
        mines: "Minesweeper", "Démineur";
        home: "Flip, Set & Mine: home", "Flip, Set & Mine : accueil";
        other_language: "FR", "EN";
        switch_language: "FR : passer en français", "EN: switch to English";
        full_screen: "Full screen", "Plein écran";
    }
    sentences {
        number_missing(min, max):
            "Enter a whole number from {min} to {max}.",
            "Saisissez un nombre entier de {min} à {max}.";
        not_a_number(text, min, max):
            "“{text}” is not a whole number. Enter one from {min} to {max}.",
            "« {text} » n’est pas un nombre entier. Saisissez-en un de {min} à {max}.";
        out_of_range(text, min, max):
            "{text} is out of range: the limits are {min} and {max}.",
            "{text} est hors limites : il faut un nombre de {min} à {max}.";
        storage_blocked():
            "Not saved: this browser refuses to store data.",
            "Non enregistré : ce navigateur refuse de stocker des données.";
        storage_full():
            "Not saved: this device’s storage is full.",
            "Non enregistré : la mémoire de l’appareil est pleine.";
        storage_newer():
            "Not saved: a newer version of this app holds the stored data. Reload the page.",
            "Non enregistré : les données appartiennent à une version plus récente. Rechargez la page.";
        file_too_large(limit):
            "This file is too large: the limit is {limit} MB.",
            "Ce fichier est trop gros : la limite est de {limit} Mo.";
        file_unreadable(): "This file could not be read.", "Ce fichier n’a pas pu être lu.";
        copied(): "Copied.", "Copié.";
        copy_refused():
            "The browser refused to copy: select the text and copy it yourself.",
            "Le navigateur refuse de copier : sélectionnez le texte et copiez-le vous-même.";
    }
}
