// Answers each line of standard input with HermiT. See description.py, which starts it.
// A line has premises, a goal and its denial in OWL's functional syntax, and a file for the premises as RDF/XML, or "-".
// Only consistency is asked: HermiT's isEntailed misses B(a) in problem 9576, where everything is a B.

import java.io.*;
import org.semanticweb.HermiT.Reasoner;
import org.semanticweb.owlapi.apibinding.OWLManager;
import org.semanticweb.owlapi.io.*;
import org.semanticweb.owlapi.model.*;

public class Hermit {
    static OWLOntology read(String axioms) throws Exception {
        String text = "Prefix(:=<urn:problem#>) Prefix(owl:=<http://www.w3.org/2002/07/owl#>) Ontology(" + axioms + ")";
        OWLOntology ontology = OWLManager.createOWLOntologyManager().createOntology();
        new org.coode.owlapi.functionalparser.OWLFunctionalSyntaxOWLParser().parse(new StringDocumentSource(text), ontology);
        return ontology;
    }

    static Reasoner reasoner(OWLOntology ontology) {
        org.semanticweb.HermiT.Configuration settings = new org.semanticweb.HermiT.Configuration();
        settings.individualTaskTimeout = 10000;
        return new Reasoner(settings, ontology);
    }

    static String answer(String premises, String goal, String denial, String file) throws Exception {
        OWLOntology ontology = read(premises);
        if (!file.equals("-")) {
            try (OutputStream out = new FileOutputStream(file)) {
                ontology.getOWLOntologyManager().saveOntology(ontology, new RDFXMLOntologyFormat(), out);
            }
        }
        if (!reasoner(read(premises + " " + denial)).isConsistent()) {
            return reasoner(ontology).isConsistent() ? "supported" : "inconsistent";
        }
        return reasoner(read(premises + " " + goal)).isConsistent() ? "unsupported" : "contradicted";
    }

    public static void main(String[] arguments) throws Exception {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = input.readLine()) != null; ) {
            String[] parts = line.split("\t");
            try {
                System.out.println(answer(parts[0], parts[1], parts[2], parts[3]));
            } catch (Exception | AssertionError error) {
                System.out.println("failed: " + error.getClass().getSimpleName());
            }
        }
    }
}
