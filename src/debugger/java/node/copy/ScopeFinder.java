package boardglass.runtime;

import com.sun.tools.javac.api.JavacTrees;
import com.sun.tools.javac.code.*;
import com.sun.tools.javac.code.Symbol.*;
import com.sun.tools.javac.comp.*;
import com.sun.tools.javac.tree.JCTree.*;
import com.sun.tools.javac.tree.*;
import com.sun.tools.javac.util.Context;
import java.util.*;
import java.util.function.Consumer;

/** The part of javac that gives names their meanings. This one also hands over the scope of one place. */
final class ScopeFinder extends Attr {
    /** A line can have several scopes, so a place names variables that are in its own, each with its descriptor. */
    record Place(String className, int line, Map<String, String> variables) {}

    /** For each lambda around the place, the first and last line of the statement that it is written in. */
    List<String> linesAroundLambdas = List.of();

    private final Context context;
    /** javac also tries out copies of trees, and those are not here. */
    private final Set<JCTree> starts = new HashSet<>(), ends = new HashSet<>(), members = new HashSet<>();
    private final Deque<JCTree> statements = new ArrayDeque<>();
    private final Deque<String> lambdas = new ArrayDeque<>();
    private Place place;
    private JCCompilationUnit unit;
    private Consumer<Env<AttrContext>> waiting;

    static void register(Context context) {
        context.put(attrKey, (Context.Factory<Attr>) ScopeFinder::new);
    }

    private ScopeFinder(Context context) {
        super(context);
        this.context = context;
    }

    /** The scope is only valid while the consumer runs, as javac then moves on. */
    void lookFor(Place place, JCCompilationUnit unit, Consumer<Env<AttrContext>> consumer) {
        this.place = place;
        this.unit = unit;
        waiting = consumer;
        unit.accept(new TreeScanner() {
            @Override public void scan(JCTree tree) {
                if (tree == null) return;
                int first = lineOf(TreeInfo.getStartPos(tree)), last = lastLineOf(tree);
                if (first == place.line || lineOf(tree.pos) == place.line) starts.add(tree);
                if (first <= place.line && place.line <= Math.max(first, last)) members.add(tree);
                if (tree instanceof JCBlock block && last == place.line) {
                    ends.add(block.stats.isEmpty() ? block : block.stats.last());
                }
                tree.accept(this);
            }
        });
    }

    @Override public Type attribStat(JCTree tree, Env<AttrContext> env) {
        boolean isMember = env.tree instanceof JCClassDecl;
        if (starts.contains(tree) && !isMember && !isParameter(tree)) offer(env);
        statements.push(tree);
        try {
            Type type = super.attribStat(tree, env);
            if (ends.contains(tree) && !isMember) offer(env);
            // Some steps have no code of their own, such as that of `int[] none = {};`.
            if (isMember && members.contains(tree)) {
                MemberEnter scopes = MemberEnter.instance(context);
                if (tree instanceof JCVariableDecl field) offer(scopes.getInitEnv(field, env));
                if (tree instanceof JCMethodDecl method) offer(scopes.getMethodEnv(method, env));
            }
            return type;
        } finally {
            statements.pop();
        }
    }

    @Override public void visitIdent(JCIdent tree) {
        offerAt(tree);
        super.visitIdent(tree);
    }

    @Override public void visitSelect(JCFieldAccess tree) {
        offerAt(tree);
        super.visitSelect(tree);
    }

    @Override public void visitLiteral(JCLiteral tree) {
        offerAt(tree);
        super.visitLiteral(tree);
    }

    @Override public void visitLambda(JCLambda tree) {
        JCTree statement = statements.isEmpty() ? tree : statements.peek();
        lambdas.push(unit == null ? "" : lineOf(TreeInfo.getStartPos(statement)) + "-" + lastLineOf(statement));
        try {
            super.visitLambda(tree);
        } finally {
            lambdas.pop();
        }
    }

    /** A name in a method's heading or in an annotation is in no code. */
    private void offerAt(JCTree tree) {
        if (!starts.contains(tree) || statements.isEmpty()) return;
        JCTree statement = statements.peek();
        if (statement instanceof JCMethodDecl || statement instanceof JCClassDecl || isParameter(statement)) return;
        @SuppressWarnings("unchecked")
        Env<AttrContext> env = (Env<AttrContext>) Memory.get(this, Attr.class, "env");
        if (!(env.tree instanceof JCClassDecl)) offer(env);
    }

    private void offer(Env<AttrContext> env) {
        if (waiting == null || !env.enclClass.sym.flatname.contentEquals(place.className)) return;
        if (!place.variables.keySet().stream().allMatch(name -> knows(env, name))) return;
        Consumer<Env<AttrContext>> consumer = waiting;
        waiting = null;
        linesAroundLambdas = List.copyOf(lambdas);
        consumer.accept(env);
    }

    private boolean knows(Env<AttrContext> env, String name) {
        for (; env.outer != null; env = env.outer) {
            for (Symbol each : env.info.getLocalElements()) {
                if (each instanceof VarSymbol && each.name.contentEquals(name)) return fits(each, place.variables.get(name));
            }
        }
        return false;
    }

    /** Two lambdas on one line may call their parameters the same. */
    private boolean fits(Symbol variable, String descriptor) {
        if (lambdas.isEmpty() || (variable.flags() & Flags.PARAMETER) == 0 || !descriptor.startsWith("L")) return true;
        String className = Types.instance(context).erasure(variable.type).tsym.flatName().toString();
        return descriptor.equals("L" + className.replace('.', '/') + ";");
    }

    private static boolean isParameter(JCTree tree) {
        return tree instanceof JCVariableDecl variable && (variable.mods.flags & Flags.PARAMETER) != 0;
    }

    private int lastLineOf(JCTree tree) {
        return lineOf((int) JavacTrees.instance(context).getSourcePositions().getEndPosition(unit, tree) - 1);
    }

    private int lineOf(int position) {
        return position < 0 ? 0 : unit.lineMap.getLineNumber(position);
    }
}
