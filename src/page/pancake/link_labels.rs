//! The fixed texts of the dialog that hands out a link.

words! {
    labels in "view/link_dialog.html" {
        share: "Link and QR code", "Lien et code QR";
        close: "Close", "Fermer";
        qr: "QR code of the link", "Code QR du lien";
        link: "Link to this stack and screen", "Lien vers cette pile et cet écran";
        for_pupils: "For pupils: no solution, answer key or other activity", "Pour les élèves : sans solution, corrigé ni autre activité";
        copy: "Copy", "Copier";
        local:
            "This page runs from this computer, so the link and the QR code will not open on other devices. Put the page on a web site to share it.",
            "Cette page tourne sur cet ordinateur : le lien et le code QR ne s’ouvriront pas sur d’autres appareils. Mettez la page en ligne pour la partager.";
    }
}
