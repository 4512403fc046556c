package commands_test

import (
	"regexp"
	"strings"
	"testing"

	"cragwood/commands"
	"cragwood/internal/feature"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

// farmGame plays a script in the world of the everyday walk-throughs.
func farmGame(t *testing.T, script string) *walkthrough.Game {
	t.Helper()
	return walktest.Play(t, walktest.Load(t, walktest.SharedFiles(t, "testdata/everyday")), t.Name(), script)
}

// answer is what a character reads on typing a line.
func answer(g *walkthrough.Game, who, line string) string {
	g.Read(who)
	g.Type(who, line)
	return strings.Join(g.Read(who), "\n")
}

func TestEveryVerbHasHelp(t *testing.T) {
	t.Parallel()
	g := farmGame(t, "admin ann ranger")
	for _, v := range commands.Table(feature.Stock()) {
		if !strings.Contains(v.Help, ".") {
			t.Errorf("%s has no help: %q", v.Name, v.Help)
		}
		help, unknown := g.World().Rules.Quote(v.Help)
		if len(unknown) > 0 {
			t.Errorf("help %s quotes %v, which the rules lack", v.Name, unknown)
		}
		if page := answer(g, "ann", "help "+v.Name); v.Name != "commands" && !strings.Contains(page, strings.ReplaceAll(help, "`", "")) {
			t.Errorf("help %s shows:\n%s", v.Name, page)
		}
	}
}

func TestHelpQuotesOnlyCommandsThatExist(t *testing.T) {
	t.Parallel()
	g := farmGame(t, "player ann ranger")
	ann, verbs := g.World().Resident("ann"), commands.NewInterpreter("")
	var pages []string
	for _, v := range commands.Table(feature.Stock()) {
		if v.Role == def.Player {
			pages = append(pages, v.Help)
		}
	}
	for _, topic := range g.World().Rules.Help {
		pages = append(pages, topic.Text)
	}
	notVerbs := map[string]bool{"": true, "it": true, "second": true, "wolf": true, "sf": true}
	for _, quoted := range regexp.MustCompile("`([a-z]*)([^`]*)`").FindAllStringSubmatch(strings.Join(pages, " "), -1) {
		if verb := quoted[1]; !notVerbs[verb] && resolve(verbs, ann, verb) == "" {
			t.Errorf("help quotes %s, which is no command", quoted[0])
		}
		if quoted[1] == "help" && !strings.Contains(quoted[2], "<") && strings.Contains(answer(g, "ann", "help"+quoted[2]), "no help") {
			t.Errorf("help refers to %s, which has no page", quoted[0])
		}
	}
}

// Players' fingers and scripts depend on these. A new verb must go after the one that has its abbreviation.
func TestAbbreviationsKeepTheirMeaning(t *testing.T) {
	t.Parallel()
	const pinned = `n=north s=south e=east w=west u=up d=down ne=northeast nw=northwest se=southeast sw=southwest north-east=northeast
		l=look lo=look li=list i=inventory inv=inventory k=kill g=get gi=give gr=group gt=gtell eq=equipment ex=examine exa=examine exi=exits x=examine
		sc=score sca=scan sk=skills sa=say sh=shoot shi=shield shou=shout sea=search sel=sell st=stand sto=stop sl=rest sle=rest sm=smile
		p=parry pu=put f=flee fo=follow fa=face fla=flank c=cast cl=climb clo=close co=consider con=consider com=compare
		h=help t=tell ta=talk th=throw r=reply res=rest rem=remove rec=recall rea=read m=map dr=drop dri=use da=dash dep=deposit
		we=west wea=wear wie=wear wh=who whe=where whi=whisper wit=withdraw o=open b=buy us=use unl=unlock
		q=quiver que=quests aff=effects em=emote gos=chat sni=snipe qui=quiver passw= clai=`
	g := farmGame(t, "player ann ranger\nadmin meg ranger")
	verbs := commands.NewInterpreter("")
	for _, who := range []string{"ann", "meg"} {
		for pair := range strings.FieldsSeq(pinned) {
			typed, want, _ := strings.Cut(pair, "=")
			if got := resolve(verbs, g.World().Resident(who), typed); got != want {
				t.Errorf("to %s, %q means %q, and should mean %q", who, typed, got, want)
			}
		}
	}
}

func TestSocialsReadWellForEveryWitness(t *testing.T) {
	t.Parallel()
	g := farmGame(t, "player ann ranger\nplayer bob knight\nplayer cat mage")
	socials, verbs := g.World().Rules.Socials, commands.NewInterpreter("")
	if len(socials) < 50 {
		t.Errorf("there are only %d socials", len(socials))
	}
	for name, social := range socials {
		if got := resolve(verbs, g.World().Resident("ann"), name); got != name {
			t.Errorf("the social %s is hidden by the verb %s", name, got)
		}
		for line, template := range map[string]string{name: string(social.Alone), name + " bob": string(social.At), name + " me": string(social.At)} {
			if template == "" {
				continue
			}
			g.Read("bob")
			g.Read("cat")
			own, targets, others := answer(g, "ann", line), strings.Join(g.Read("bob"), ""), strings.Join(g.Read("cat"), "")
			first, _, _ := strings.Cut(strings.TrimPrefix(template, "{actor} ["), "]")
			switch {
			case !strings.HasPrefix(own, "You "+first) || strings.Contains(own, "Ann") || strings.Contains(own, "their"),
				!strings.HasPrefix(others, "Ann ") || strings.HasPrefix(others, "Ann "+first+" ") || strings.Count(others, "Ann") > 1 || strings.Contains(others, "you"),
				strings.HasSuffix(line, " bob") && (!strings.Contains(targets, " you") || !strings.Contains(others, "Bob")),
				strings.ContainsAny(own+targets+others, "{[<"):
				t.Errorf("%s reads:\n%s\n%s\n%s", line, own, targets, others)
			}
		}
	}
}

// resolve is the name of the verb that a word means to me, or "".
func resolve(in *interp.Interpreter, me *entity.Creature, word string) string {
	if v := in.Resolve(me, word); v != nil {
		return v.Name
	}
	return ""
}
