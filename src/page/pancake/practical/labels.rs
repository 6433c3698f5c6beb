//! The fixed texts of the practical's markup, its statement included.

words! {
    labels in "view/screen.html", "view/dialogs.html", "view/statement.html" {
        activity: "Pancake sort ·", "Tri de crêpes ·";
        title: "Write it in Python", "Programmer";
        lesson: "Back to the lesson", "Retour à la leçon";
        pane: "View", "Vue";
        program: "Code", "Code";
        results: "Results", "Résultats";
        class: "Class", "Classe";
        statement: "Statement", "Énoncé";
        open: "Open", "Ouvrir";
        download: "Download the .py", "Télécharger le .py";
        menu: "Menu", "Menu";
        close: "Close", "Fermer";

        undo: "Undo", "Annuler";
        own_program: "Back to my program", "Revenir à mon programme";
        test: "Test", "Tester";
        test_keys: "Ctrl+Enter", "Ctrl+Entrée";
        animate: "Animate", "Animer";
        stop: "Stop", "Arrêter";
        retry: "Try again", "Réessayer";
        python_progress: "Python’s progress", "Progression de Python";
        feedback: "Feedback", "Commentaire";
        back: "Previous step", "Étape précédente";
        forward: "Next step", "Étape suivante";
        step: "Step", "Étape";

        my_program: "My program", "Mon programme";
        start_again: "Start again from the blank file", "Repartir du fichier à compléter";
        other_language: "Français", "English";
        stack: "Stack to animate, from the top down", "Pile à animer, de haut en bas";
        shuffle: "Shuffle", "Mélanger";
        animate_stack: "Animate this stack", "Animer cette pile";
        for_teacher: "For the teacher", "Pour l’enseignant";
        print: "Print the statement", "Imprimer l’énoncé";
        share: "Link and QR code", "Lien et code QR";
        open_class: "Test a class’s files", "Tester les fichiers d’une classe";
        solution: "Show the solution", "Afficher le corrigé";

        class_title: "The class’s programs", "Les programmes de la classe";
        class_progress: "Files tested", "Fichiers testés";
        resume: "Resume", "Reprendre";
        save_table: "Download as CSV", "Télécharger en CSV";
        file: "File", "Fichier";
        project: "Project", "Projeter";

        statement_title: "Practical: pancake sort", "TP : le tri de crêpes";
        pupil_name: "Name:", "Nom :";
        story:
            "A stack of pancakes is to be sorted, with the narrowest on top. Only one move is allowed: slide a spatula under a pancake, and flip everything that is on it.",
            "On veut ranger une pile de crêpes, la plus petite en haut. Un seul geste est permis : glisser une spatule sous une crêpe, et retourner d’un bloc tout ce qu’elle porte.";
        notation:
            "The stack is a list of whole numbers, which may be equal or negative. Index 0 is the top, and tab[0..i] stands for the items from index 0 to index i, both included. The examples start from this list:",
            "La pile est un tableau d’entiers, qui peuvent être égaux ou négatifs. L’indice 0 est le haut de la pile, et tab[0..i] désigne les éléments d’indices 0 à i, tous deux compris. Les exemples partent de ce tableau :";
        part_1: "Part 1", "Partie 1";
        part_2: "Part 2", "Partie 2";
        part_3: "Part 3", "Partie 3";
        write_maximum:
            "Write the function that returns the index of the largest item of tab[0..i], and leaves tab as it is. If several are the largest, any of them will do.",
            "Écris la fonction qui renvoie l’indice du plus grand élément de tab[0..i], sans modifier tab. En cas d’égalité, n’importe lequel des plus grands convient.";
        write_reverse:
            "Write the function that reverses tab[0..i], as the spatula does. It works in place: it changes tab itself, and returns nothing.",
            "Écris la fonction qui renverse tab[0..i], comme le fait la spatule. Elle travaille en place : elle modifie tab lui-même, et ne renvoie rien.";
        on_paper:
            "Try it on paper first, with tab = [5, 7, 1, 4, 9, 8, 3, 4, 0, 6] and i = 7. Which indices change places? With which one does index k?",
            "Essaie d’abord sur papier, avec tab = [5, 7, 1, 4, 9, 8, 3, 4, 0, 6] et i = 7. Quels indices sont échangés ? Avec quel indice échange-t-on k ?";
        write_sort:
            "Two flips are enough to put the largest pancake at the bottom. The same can then be done with the pancakes above it, and so on. Write the function that sorts tab in place this way, with the two functions above. It returns nothing.",
            "Deux retournements suffisent pour mettre la plus grande crêpe tout en bas. On recommence avec les crêpes du dessus, et ainsi de suite. Écris la fonction qui trie ainsi tab en place, à l’aide des deux fonctions précédentes. Elle ne renvoie rien.";
        to_finish: "To finish", "Pour finir";
        own_tests:
            "Add doctests of your own to each function, then try your sort on a random list.",
            "Ajoute tes propres doctests à chaque fonction, puis essaie ton tri sur un tableau aléatoire.";
        count_cost:
            "For n pancakes, how many flips does your sort make? How many comparisons?",
            "Pour n crêpes, combien ton tri fait-il de retournements ? Et de comparaisons ?";
        prove:
            "What is true of the bottom of the stack before each round? Why does the loop end?",
            "Que peut-on dire du bas de la pile avant chaque tour ? Pourquoi la boucle se termine-t-elle ?";
    }
}
