//! The sentences of the practical. In a headline, asterisks surround what is stressed. French says
//! « tu » to the pupil, and « vous » to the teacher.

words! {
    sentences {
        task_maximum():
            "*indice_du_maxi_jusqu_a(tab, i)* returns the index of the largest pancake of tab[0..i], index i included.",
            "*indice_du_maxi_jusqu_a(tab, i)* renvoie l’indice de la plus grande crêpe de tab[0..i], indice i compris.";
        task_reverse():
            "*renverser_jusqu_a(tab, i)* reverses tab[0..i] in place, as a stroke of the spatula does.",
            "*renverser_jusqu_a(tab, i)* renverse tab[0..i] en place, comme un coup de spatule.";
        task_sort():
            "*tri_crepes(tab)* sorts tab in place, with the help of the other two functions.",
            "*tri_crepes(tab)* trie tab en place, à l’aide des deux autres fonctions.";
        write_then_test():
            "Once its body is written, in place of the three dots, press Test.",
            "Une fois son corps écrit, à la place des trois points, appuie sur Tester.";
        passes(function): "*{function}* passes every check.", "*{function}* passe toutes les vérifications.";
        checked(n):
            "It was tried on every order of up to {n} pancakes, with repeats and negatives, and on taller stacks.",
            "Elle a été essayée sur tous les ordres jusqu’à {n} crêpes, avec doublons et négatifs, et sur des piles plus hautes.";
        passes_alone():
            "It was tested with correct versions of parts 1 and 2. The program will sort once its own pass too.",
            "Elle a été testée avec des versions correctes des parties 1 et 2. Le programme triera quand les siennes réussiront aussi.";
        missing(function):
            "The program has no function named *{function}*.",
            "Le programme n’a pas de fonction nommée *{function}*.";
        keep_names():
            "Is its name spelt as in the statement, with def at the very start of the line?",
            "Son nom est-il écrit comme dans l’énoncé, avec def tout au début de la ligne ?";
        timed_out(seconds):
            "The program *took too long* and was stopped: a whole test may last {seconds} seconds.",
            "Le programme *a pris trop de temps* et a été arrêté : un test entier dispose de {seconds} secondes.";
        crashed(): "Python *broke down* while it ran this program.", "Python *s’est interrompu* en exécutant ce programme.";
        program_is_safe():
            "Your program is safe, and Python starts again by itself.",
            "Ton programme est intact, et Python redémarre tout seul.";

        stack_and_i(stack, i): "*{stack}* and *i\u{a0}=\u{a0}{i}*", "*{stack}* et *i\u{a0}=\u{a0}{i}*";
        or(): " or ", " ou ";
        wrong_index(call, got, right):
            "For {call}, your function returns *{got}* instead of *{right}*.",
            "Pour {call}, ta fonction renvoie *{got}* au lieu de *{right}*.";
        wrong_stack(call, got, right):
            "For {call}, tab ends as *{got}* instead of *{right}*.",
            "Pour {call}, tab vaut *{got}* à la fin, au lieu de *{right}*.";
        changes_tab(call, got):
            "For {call}, your function changes tab into *{got}*.",
            "Pour {call}, ta fonction change tab en *{got}*.";
        not_a_stack(call):
            "For {call}, tab does not end as a stack of whole numbers.",
            "Pour {call}, tab n’est plus une pile de nombres entiers à la fin.";
        not_by_flips(call):
            "For {call}, tab ends sorted, but *not by flips*.",
            "Pour {call}, tab est bien trié, mais *pas par des retournements*.";
        returns(call, got):
            "For {call}, tab ends as it should, but your function returns *{got}*.",
            "Pour {call}, tab est juste à la fin, mais ta fonction renvoie *{got}*.";
        never_ends(call):
            "For {call}, your function *does not end*.",
            "Pour {call}, ta fonction *ne se termine pas*.";
        raises_at(call, line):
            "For {call}, your function stops on an error at *line {line}*.",
            "Pour {call}, ta fonction s’arrête sur une erreur à la *ligne {line}*.";
        cannot_be_called(call):
            "Your function cannot be called with {call}.",
            "Ta fonction ne peut pas être appelée avec {call}.";

        step_through():
            "Follow this call step by step. At which line does it part from what you meant?",
            "Suis cet appel pas à pas. À quelle ligne s’écarte-t-il de ce que tu voulais ?";
        only_reads():
            "Do you need to move pancakes to find the largest?",
            "Faut-il déplacer des crêpes pour trouver la plus grande ?";
        spatula():
            "Only the spatula may move pancakes. Which of your functions plays its part?",
            "Seule la spatule peut déplacer des crêpes. Laquelle de tes fonctions joue son rôle ?";
        in_place():
            "It works in place. What does the statement say that it returns?",
            "Elle travaille en place. Que doit-elle renvoyer, d’après l’énoncé ?";
        returns_nothing():
            "How does a function hand its result to the code that called it?",
            "Comment une fonction transmet-elle son résultat au code qui l’a appelée ?";
        returns_value():
            "Are you asked for the size of the largest pancake, or for its place?",
            "Te demande-t-on la taille de la plus grande crêpe, ou sa place ?";
        finds_minimum():
            "It finds the smallest pancake. Which way round is your comparison?",
            "Elle trouve la plus petite crêpe. Dans quel sens est ta comparaison ?";
        searches_all():
            "It also looks beyond index i. Which part of tab should it search?",
            "Elle regarde aussi au-delà de l’indice i. Dans quelle partie de tab doit-elle chercher ?";
        search_leaves_out_i():
            "It never picks tab[i]. How far does your search go?",
            "Elle ne choisit jamais tab[i]. Jusqu’où va ta recherche ?";
        starts_at_zero():
            "It is right whenever a value is positive. What is your maximum before the search starts?",
            "Elle est juste dès qu’une valeur est positive. Que vaut ton maximum avant le début de la recherche ?";
        works_on_copy():
            "The list that it is given never changes. Does your loop run at all? Are you changing tab itself, or another list?",
            "La liste reçue ne change jamais. Ta boucle fait-elle au moins un tour ? Modifies-tu tab lui-même, ou une autre liste ?";
        loses_pancake():
            "One pancake has vanished, and another is there twice. What becomes of a value when you write over it?",
            "Une crêpe a disparu, et une autre est en double. Que devient une valeur quand tu écris par-dessus ?";
        reverses_all():
            "It reverses the whole stack. What is i for?",
            "Elle renverse toute la pile. À quoi sert i ?";
        reversal_leaves_out_i():
            "The pancake at index i never moves. With which one should tab[0] change places?",
            "La crêpe d’indice i ne bouge jamais. Avec laquelle tab[0] doit-il être échangé ?";
        swaps_twice():
            "The stack is right at one point, then is undone. How many times is each pair swapped?",
            "La pile est juste à un moment, puis se défait. Combien de fois chaque paire est-elle échangée ?";
        stops_pair_early():
            "The middle pair is not swapped. How many pancakes does tab[0..i] hold, and so how many pairs?",
            "La paire du milieu n’est pas échangée. Combien de crêpes y a-t-il dans tab[0..i], et donc combien de paires ?";
        stops_round_early():
            "Only the top two pancakes can be out of order. What is i in your loop’s last round?",
            "Seules les deux crêpes du haut restent parfois en désordre. Que vaut i au dernier tour de ta boucle ?";
        skips_bottom():
            "The bottom pancake never moves. What is i in your loop’s first round?",
            "La crêpe du bas ne bouge jamais. Que vaut i au premier tour de ta boucle ?";

        error_at(line): "Error at *line {line}*.", "Erreur à la *ligne {line}*.";
        error_somewhere(): "The program stops on an error.", "Le programme s’arrête sur une erreur.";
        stopped_at(line):
            "The program *does not end*, or has too much to do: it was stopped at line {line}.",
            "Le programme *ne se termine pas*, ou a trop à faire : il a été arrêté à la ligne {line}.";
        try_less():
            "If it does, try a list of 200 values at most.",
            "Si oui, essaie une liste de 200 valeurs au plus.";
        endless():
            "Does each turn of your loop bring it closer to its end?",
            "Chaque tour de ta boucle la rapproche-t-il de sa fin ?";
        syntax():
            "Python cannot read this line, or the one before it.",
            "Python n’arrive pas à lire cette ligne, ou celle d’avant.";
        needs_colon():
            "A line that starts with def, for, while, if or else ends with a colon.",
            "Une ligne qui commence par def, for, while, if ou else se termine par deux-points.";
        one_equal_sign():
            "A single = gives a variable its value. To compare two values, write ==.",
            "Un seul = donne sa valeur à une variable. Pour comparer deux valeurs, on écrit ==.";
        stray_return():
            "A return belongs to the body of a function, and is indented like it.",
            "Un return fait partie du corps d’une fonction, et en a le retrait.";
        brackets():
            "Each bracket that opens needs one that closes it.",
            "Chaque parenthèse ou crochet qui s’ouvre doit se refermer.";
        odd_character():
            "This line has a character that Python does not know, as pasted text often does: type it again.",
            "Cette ligne contient un caractère inconnu de Python, comme souvent un texte collé : retape-la.";
        indentation():
            "The lines of a block start with the same spaces, and with more than the line that opens it.",
            "Les lignes d’un bloc ont le même retrait, plus grand que celui de la ligne qui l’ouvre.";
        unknown_name():
            "Python does not know this name: it is misspelt, or has no value yet.",
            "Python ne connaît pas ce nom : il est mal écrit, ou n’a pas encore de valeur.";
        unbound():
            "This variable is read before it has been given a value.",
            "Cette variable est lue avant d’avoir reçu une valeur.";
        out_of_range():
            "This index is outside the list, whose indices go from 0 to its length minus 1.",
            "Cet indice sort de la liste, dont les indices vont de 0 à sa longueur moins 1.";
        float():
            "A whole number is needed here, and the operator / always gives a float.",
            "Il faut ici un entier, or l’opérateur / donne toujours un flottant.";
        none_used():
            "One of these values is None, which is what a function gives when it returns nothing.",
            "L’une de ces valeurs est None : c’est ce que donne une fonction qui ne renvoie rien.";
        argument_count():
            "A function is not called with as many arguments as it has parameters.",
            "Une fonction n’est pas appelée avec autant d’arguments qu’elle a de paramètres.";
        wrong_type():
            "This operation does not apply to a value of this type.",
            "Cette opération ne s’applique pas à une valeur de ce type.";
        wrong_value():
            "This operation cannot work with the value that it is given, such as an empty list.",
            "Cette opération ne peut rien faire de la valeur reçue, une liste vide par exemple.";
        no_such_method():
            "This value has no method or attribute of that name.",
            "Cette valeur n’a ni méthode ni attribut de ce nom.";
        zero_division(): "This line divides by zero.", "Cette ligne divise par zéro.";
        assertion(): "The condition of this assert is false.", "La condition de cet assert est fausse.";
        recursion():
            "A function calls itself without end. In which case should it stop?",
            "Une fonction s’appelle elle-même sans fin. Dans quel cas doit-elle s’arrêter ?";
        memory():
            "The program needs more memory than it may have. Does a list keep growing?",
            "Le programme demande plus de mémoire que permis. Une liste grandit-elle sans cesse ?";
        no_input():
            "There is no keyboard for input() here: write the values in the program.",
            "Il n’y a pas de clavier pour input() ici : écris les valeurs dans le programme.";
        no_module():
            "Only Python’s standard library can be imported here.",
            "On ne peut importer ici que la bibliothèque standard de Python.";
        doctest_format():
            "A doctest of this docstring cannot be read: >>> takes a space, and the result lines up under it.",
            "Un doctest de cette docstring est illisible : >>> est suivi d’une espace, et le résultat s’aligne dessous.";

        doctests_are():
            "The *doctests* are the examples that start with >>> in each function.",
            "Les *doctests* sont les exemples qui commencent par >>> dans chaque fonction.";
        add_doctests():
            "Add your own: a single pancake, equal ones, the largest at the bottom…",
            "Ajoute les tiens : une seule crêpe, des crêpes égales, la plus grande en bas…";
        no_doctest():
            "No function that is written has a doctest yet.",
            "Aucune fonction écrite n’a encore de doctest.";
        doctests_pass(n): "*{n} {n|doctest passes|doctests pass}*.", "*{n} {n|doctest réussi|doctests réussis}*.";
        doctest_fails(line): "The doctest of *line {line}* fails.", "Le doctest de la *ligne {line}* échoue.";
        doctests_compare():
            "A doctest compares all that is shown, what print writes included.",
            "Un doctest compare tout ce qui s’affiche, y compris ce qu’écrit print.";
        work_by_hand():
            "Work this example out by hand. Which is wrong: the function, or the expected result?",
            "Refais cet exemple à la main. Qui se trompe : la fonction, ou le résultat attendu ?";
        stray_space():
            "Only the spaces differ. Is there one too many after the expected result?",
            "Seules les espaces diffèrent. Y en a-t-il une de trop après le résultat attendu ?";
        expected_and_got(expected, got): "Expected: {expected}\nGot: {got}", "Attendu : {expected}\nObtenu : {got}";
        nothing(): "nothing", "rien";
        printed_by_call(): "What this call prints", "Ce qu’affiche cet appel";
        printed_by_file(): "What the program and its doctests print", "Ce qu’affichent le programme et ses doctests";
        output_cut(n): "Only the first {n} characters are shown.", "Seuls les {n} premiers caractères sont affichés.";

        animating(function, call): "*{function}* runs on {call}.", "*{function}* s’exécute sur {call}.";
        how_to_step(): "Each step is one line of the program.", "Chaque étape est une ligne du programme.";
        call_is_over(): "The call is over, and tab is as it should be.", "L’appel est fini, et tab est comme il faut.";
        call_ends_wrong(right):
            "The call is over, but tab should be {right}.", "L’appel est fini, mais tab devrait valoir {right}.";
        film_cut(n):
            "The animation stops after {n} steps: the stack is too tall, or a loop does not end.",
            "L’animation s’arrête après {n} étapes : la pile est trop haute, ou une boucle ne se termine pas.";
        line_number(line): "Line {line}:", "Ligne {line} :";
        picture(stack): "The stack: {stack}", "La pile : {stack}";
        step_returns(value): "returns {value}", "renvoie {value}";
        step_prints(text): "prints {text}", "affiche {text}";

        part(n): "Part {n}", "Partie {n}";
        doctests(): "Doctests", "Doctests";
        untested(): "not tested", "à tester";
        to_write(): "to write", "à écrire";
        not_found(): "not found", "introuvable";
        to_mend(): "to mend", "à revoir";
        passed(): "passed", "réussie";
        error(): "error", "erreur";

        downloading(): "Downloading Python…", "Téléchargement de Python…";
        starting(): "Starting Python…", "Démarrage de Python…";
        ready(): "Python is ready.", "Python est prêt.";
        testing(): "Testing…", "Test en cours…";
        recording(): "Preparing the animation…", "Préparation de l’animation…";
        stopped(): "Stopped.", "Arrêté.";
        score(passed, parts): "Parts passed: {passed} / {parts}", "Parties réussies : {passed} / {parts}";
        edited(): "Changed since the last run.", "Modifié depuis le dernier essai.";
        needs_site():
            "This mode needs the site: Python is too large for the one-file edition.",
            "Ce mode a besoin du site : Python est trop gros pour la version en un seul fichier.";
        unreachable():
            "Python could not be downloaded. It needs the network the first time.",
            "Python n’a pas pu être téléchargé. Il faut le réseau la première fois.";
        unsupported():
            "Python could not start. It needs Safari 16.4, or a recent Chrome, Edge or Firefox.",
            "Python n’a pas pu démarrer. Il faut Safari 16.4, ou un Chrome, Edge ou Firefox récent.";

        saved(): "Saved", "Enregistré";
        saving(): "Saving…", "Enregistrement…";
        download_to_keep(cause):
            "{cause} Download the .py to keep your work.",
            "{cause} Télécharge le .py pour garder ton travail.";
        editor():
            "Python program. To leave it, press Escape and then Tab.",
            "Programme Python. Pour en sortir, appuie sur Échap puis sur Tab.";
        stored_unreadable():
            "The program that was saved here cannot be read. It is left as it is, and this is a new one.",
            "Le programme enregistré ici est illisible. Il est laissé tel quel, et celui-ci est nouveau.";
        too_long(limit):
            "This program is too long: the limit is {limit} KB.",
            "Ce programme est trop long : la limite est de {limit} Ko.";
        not_text():
            "This is not a Python program: it is not plain text.",
            "Ce n’est pas un programme Python : ce n’est pas du texte brut.";
        opened(name): "{name} has replaced your program.", "{name} a remplacé ton programme.";
        started_again(): "The blank file has replaced your program.", "Le fichier à compléter a remplacé ton programme.";
        showing(name): "On show: {name}. Changes are not saved.", "À l’écran : {name}. Les modifications ne sont pas enregistrées.";
        solution_file(): "solution.py", "corrige.py";

        too_many_files(limit):
            "Too many files: the limit is {limit} at a time.",
            "Trop de fichiers : la limite est de {limit} à la fois.";
        class_progress(done, n):
            "Files tested: {done} of {n}.",
            "Fichiers testés : {done} sur {n}.";
        class_totals(first, second, third):
            "Part 1 is passed by {first}, part 2 by {second}, and part 3 by {third}.",
            "Réussites : {first} à la partie 1, {second} à la partie 2, {third} à la partie 3.";
        class_file(): "pancakes-class.csv", "crepes-classe.csv";
        class_header():
            "File|Part 1|Part 2|Part 3|Parts passed|Doctests passed|Doctests|Remarks",
            "Fichier|Partie 1|Partie 2|Partie 3|Parties réussies|Doctests réussis|Doctests|Remarques";
        remark(topic, text): "{topic}: {text}", "{topic} : {text}";
        project(name): "Project {name}", "Projeter {name}";
    }
}
