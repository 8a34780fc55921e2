package boardglass.runtime;

import com.sun.tools.javac.api.*;
import com.sun.tools.javac.code.*;
import com.sun.tools.javac.code.Symbol.*;
import com.sun.tools.javac.comp.*;
import com.sun.tools.javac.file.JavacFileManager;
import com.sun.tools.javac.main.JavaCompiler;
import com.sun.tools.javac.parser.*;
import com.sun.tools.javac.tree.JCTree.*;
import com.sun.tools.javac.tree.*;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.Log;
import com.sun.tools.javac.util.Name;
import com.sun.tools.javac.util.Names;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/**
 * Has javac compile one source file again, and with it a watch. The watch gets its names and types in
 * the scope of its line, and then becomes a method of that line's class.
 */
final class WatchCompiler {
    /** A watch names something that its line does not know. */
    static final class UnknownName extends Refusal {
        UnknownName(String name) {
            super(name);
        }
    }

    private static final List<String> OPTIONS =
        List.of("-g", "-nowarn", "-proc:none", "-implicit:none", "-XDignore.symbol.file");
    /** A watch cannot have imports, so it may name the classes of these without. */
    private static final List<String> PACKAGES = List.of("java.util.", "java.util.stream.", "java.util.function.");
    private static final JavacTool JAVAC = JavacTool.create();
    private static final JavacFileManager FILES = JAVAC.getStandardFileManager(null, null, StandardCharsets.UTF_8);

    private final Context context = new Context();
    private final List<Diagnostic<?>> errors = new ArrayList<>();
    private final ScopeFinder.Place place;
    private final String expression;
    /** The program's classes that the watch may mean, by their full names. */
    private final List<String> classes;
    private boolean isInWatch, ignoresAccess;
    private int classesInWatch;
    /** javac tells trees apart by their positions, so each attempt gets its own, past the file's end. */
    private int position;
    private WatchMethod method;
    private Refusal refusal = new Refusal("javac knows no scope at this line");

    WatchCompiler(ScopeFinder.Place place, String expression, List<String> classes) {
        this.place = place;
        this.expression = expression;
        this.classes = classes;
    }

    /** Writes the file's classes into a folder, and tells what the watch's method needs. */
    List<String> compile(Path source, Path folder) throws IOException {
        FILES.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(Files.createDirectories(folder)));
        FILES.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
        position = (int) Files.size(source);
        context.put(Access.KEY, (Context.Factory<Resolve>) Access::new);
        context.put(ClassNames.KEY, (Context.Factory<Check>) ClassNames::new);
        ScopeFinder.register(context);
        DiagnosticListener<JavaFileObject> listener = each -> {
            if (each.getKind() == Diagnostic.Kind.ERROR) errors.add(each);
        };
        var task = (JavacTaskImpl) JAVAC.getTask(Writer.nullWriter(), FILES, listener, OPTIONS, null,
            FILES.getJavaFileObjects(source), context);
        var units = task.parse();
        task.enter(units);
        var finder = (ScopeFinder) Attr.instance(context);
        finder.lookFor(place, (JCCompilationUnit) units.iterator().next(), this::attribute);

        JavaCompiler compiler = JavaCompiler.instance(context);
        var attributed = compiler.attribute(compiler.todo);
        if (method == null) throw refusal;
        method.addToClass();
        try {
            compiler.generate(compiler.desugar(compiler.flow(attributed)));
        } catch (AssertionError | RuntimeException crash) {
            throw new Refusal("javac cannot compile this apart from its method: " + crash);
        }
        if (!errors.isEmpty()) throw new Refusal(wordsOf(errors.get(0)));
        return List.of(String.join(",", method.needs()), String.join(",", finder.linesAroundLambdas));
    }

    /** Java's own rules come first. Only what they refuse is tried with an import, or with private members too. */
    private void attribute(Env<AttrContext> scope) {
        isInWatch = true;
        try {
            for (String text = expression; method == null; ) {
                int start = position, known = errors.size();
                JCExpression tree = parse(text);
                if (errors.size() > known) throw new Refusal(wordsOf(errors.get(known)));
                WatchMethod attempt = new WatchMethod(context, scope, tree);
                if (errors.size() == known) {
                    method = attempt;
                    break;
                }
                Diagnostic<?> error = errors.get(known);
                errors.subList(known, errors.size()).clear();
                Log.instance(context).nerrors = known;
                String name = unknownNameIn(tree, error), fullName = name == null ? null : fullNameOf(name);
                int at = (int) error.getPosition() - start;
                if (fullName != null) text = text.substring(0, at) + fullName + text.substring(at + name.length());
                else if (!ignoresAccess) ignoresAccess = true;
                else throw name == null ? new Refusal(wordsOf(error)) : new UnknownName(name);
            }
        } catch (Refusal reason) {
            refusal = reason;
        } finally {
            isInWatch = ignoresAccess = false;
        }
    }

    private JCExpression parse(String text) {
        JavacParser parser = ParserFactory.instance(context).newParser(" ".repeat(position) + text, false, false, false);
        position += text.length() + 1;
        JCExpression tree = parser.parseExpression();
        if (errors.isEmpty() && parser.token().kind != Tokens.TokenKind.EOF) {
            throw new Refusal("a watch is one expression, and this goes on after its end");
        }
        return tree;
    }

    private static String unknownNameIn(JCExpression tree, Diagnostic<?> error) {
        if (!error.getCode().matches("compiler\\.err\\.(cant\\.resolve.*|doesnt\\.exist|non-static\\.cant\\.be\\.ref)")) return null;
        List<String> found = new ArrayList<>();
        tree.accept(new TreeScanner() {
            @Override public void visitIdent(JCIdent name) {
                if (name.pos == error.getPosition()) found.add(name.toString());
            }
        });
        return found.isEmpty() ? null : found.get(0);
    }

    private String fullNameOf(String name) {
        List<String> own = classes.stream().filter(each -> each.endsWith("." + name)).toList();
        if (own.size() == 1) return own.get(0);
        return PACKAGES.stream().map(each -> each + name)
            .filter(each -> Object.class.getResource("/" + each.replace('.', '/') + ".class") != null)
            .findFirst().orElse(null);
    }

    private static String wordsOf(Diagnostic<?> error) {
        if (error.getCode().equals("compiler.err.premature.eof")) return "the expression ends too early";
        return error.getMessage(Locale.ROOT).replaceAll("\\s*\\R\\s*", "; ").replaceAll(" +", " ").replace("java.lang.", "");
    }

    /** A debugger shows what is private too, but for the insides of the JDK. */
    private final class Access extends Resolve {
        static final Context.Key<Resolve> KEY = resolveKey;

        Access(Context context) {
            super(context);
        }

        @Override public boolean isAccessible(Env<AttrContext> env, TypeSymbol type, boolean checkInner) {
            return isOpen(type) || super.isAccessible(env, type, checkInner);
        }

        @Override public boolean isAccessible(Env<AttrContext> env, Type site, Symbol member, boolean checkInner) {
            if (!isOpen(member) || member.isConstructor() && member.owner != site.tsym) {
                return super.isAccessible(env, site, member, checkInner);
            }
            if (!(member instanceof MethodSymbol method) || method.isConstructor()) return true;
            MethodSymbol overriding = method.implementation(site.tsym, Types.instance(context), true);
            return overriding == null || overriding == method;
        }

        private boolean isOpen(Symbol symbol) {
            return ignoresAccess && symbol.enclClass() != null && symbol.packge().modle != null && symbol.packge().modle.isUnnamed();
        }
    }

    /** The program's anonymous classes must keep their numbers. */
    private final class ClassNames extends Check {
        static final Context.Key<Check> KEY = checkKey;

        ClassNames(Context context) {
            super(context);
        }

        @Override public Name localClassName(ClassSymbol type) {
            if (!isInWatch) return super.localClassName(type);
            return Names.instance(context).fromString(type.owner.enclClass().flatname + "$watch$" + ++classesInWatch);
        }
    }
}
