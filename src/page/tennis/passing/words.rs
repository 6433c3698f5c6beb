//! The words of the dialogs that pass a match.

words! {
    labels in "view/handover.html", "view/receiver.html", "view/offer.html" {
        close: "Close", "Fermer";
        pass_title: "Pass this match", "Transmettre ce match";
        match_code: "QR code of the match", "Code QR du match";
        match_link: "Link to the match", "Lien du match";
        copy_link: "Copy the link", "Copier le lien";
        share_link: "Share the link", "Partager le lien";
        save_match: "Save a file", "Enregistrer un fichier";
        no_public_address:
            "This copy of the app has no public address: on the other device, use “Scan a code”, which also takes the link.",
            "Cette copie de l’application n’a pas d’adresse publique : sur l’autre appareil, utilisez « Scanner un code », qui accepte aussi le lien.";
        scan_title: "Scan a code", "Scanner un code";
        camera: "What the camera sees", "Image de la caméra";
        retry_camera: "Try the camera again", "Réessayer la caméra";
        paste_link: "Or paste a link", "Ou collez un lien";
        read_link: "Read", "Lire";
        open_file: "Open a file", "Ouvrir un fichier";
        offer_title: "Match received", "Match reçu";
        keep_for_later: "Keep for later", "Garder pour plus tard";
    }
    sentences {
        not_started(format): "Not started · {format}", "Pas commencé · {format}";
        under_way(progress, score): "{progress}: {score}", "{progress} : {score}";

        how_to_take(): "On the other device, choose “Scan a code”.", "Sur l’autre appareil, choisissez « Scanner un code ».";
        how_to_take_cycle(count):
            "On the other device, choose “Scan a code”, and hold it still while the {count} codes go by.",
            "Sur l’autre appareil, choisissez « Scanner un code » et ne bougez plus pendant que les {count} codes défilent.";
        then_stop():
            "Once it has the match, score there only.",
            "Une fois le match reçu, n’arbitrez plus que sur cet autre appareil.";
        too_long_for_codes():
            "This match is too long for QR codes: use the link or a file.",
            "Ce match est trop long pour des codes QR : utilisez le lien ou un fichier.";
        too_long_for_a_link():
            "This match is too long for a link: save a file.",
            "Ce match est trop long pour un lien : enregistrez un fichier.";
        code_number(number, count): "Code {number} of {count}", "Code {number} sur {count}";

        aim(): "Show the slip or the other screen to the camera.", "Présentez la fiche ou l’autre écran à la caméra.";
        parts_read(read, count):
            "Hold still: {read} of {count} codes read.",
            "Ne bougez plus : {read} {read|code lu|codes lus} sur {count}.";
        camera_insecure():
            "Browsers give the camera only to a page at an https address.",
            "Les navigateurs n’ouvrent la caméra qu’à une page en https.";
        camera_refused():
            "The camera is not allowed. Allow it for this site in the browser’s settings.",
            "La caméra n’est pas autorisée. Autorisez-la pour ce site dans les réglages du navigateur.";
        camera_missing(): "This device has no camera.", "Cet appareil n’a pas de caméra.";
        camera_failed():
            "The camera does not answer. Another app may be using it.",
            "La caméra ne répond pas. Une autre application l’utilise peut-être.";

        nothing_pasted(): "Paste the match’s link first.", "Collez d’abord le lien du match.";
        foreign(): "This is not the code or the link of a match.", "Ce n’est ni le code ni le lien d’un match.";
        newer():
            "A newer version of the app made this code. Reload the page with a network, to update it.",
            "Ce code vient d’une version plus récente. Rechargez la page avec du réseau pour la mettre à jour.";
        damaged():
            "This link is cut short or altered. Copy it again, whole, or scan the code.",
            "Ce lien est coupé ou altéré. Recopiez-le en entier, ou scannez le code.";
        too_large(limit):
            "This is too large for a match’s link, which has at most {limit} characters and unpacks to 2 MB.",
            "C’est trop gros pour le lien d’un match, limité à {limit} caractères et à 2 Mo une fois décompressé.";
        impossible(cause):
            "This code holds a match that could not have been played. {cause}",
            "Ce code contient un match impossible. {cause}";
        several_links():
            "This text has links to several matches. Paste one at a time.",
            "Ce texte contient les liens de plusieurs matchs. Collez-en un à la fois.";
        not_one_match(count):
            "This file holds {count} {count|match|matches}, not one. Use Import, under Matches.",
            "Ce fichier contient {count} {count|match|matchs}, et non un seul. Utilisez Importer, dans Matchs.";

        umpire_it(): "Umpire this match", "Arbitrer ce match";
        take_over(): "Take over this match", "Reprendre ce match";
        see_result(): "See the result", "Voir le résultat";
        switch_to_it(): "Switch to it", "Passer à ce match";
        other_in_play(result):
            "Another match is in play on this device: {result}. Whichever you choose, both stay under Matches.",
            "Un autre match est en cours sur cet appareil : {result}. Dans tous les cas, les deux restent dans Matchs.";
        kept_for_later(): "The match that was received is kept under Matches.", "Le match reçu est conservé dans Matchs.";
        had_later_copy():
            "This device already had a later score of this match, and keeps it.",
            "Cet appareil avait déjà un score plus récent de ce match, et le conserve.";
        diverged():
            "This match was also scored differently on this device. Both versions are under Matches: the referee says which counts.",
            "Ce match a aussi été saisi autrement sur cet appareil. Les deux versions sont dans Matchs : le juge-arbitre dira laquelle compte.";
    }
}
