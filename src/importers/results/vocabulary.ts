// The headings and row labels of results files, in the languages in which the services commonly export them.

/** Removes case, accents and a parenthesized remark, and separates words by one space. */
export const normalizeHeading = (heading: string): string =>
  heading
    .replace(/(?<=\S)\s*\([^()]*\)[\s:*]*$/, "")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .normalize("NFD")
    .replace(/\p{M}|['’]/gu, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}%#]+/gu, " ")
    .trim();

const MAX_LABEL_LENGTH = 100;

/** Creates a predicate that is true if a normalized heading fully matches one of `patterns`. */
function createMatcher(...patterns: string[]): (heading: string | undefined) => boolean {
  const pattern = new RegExp(`^(?:${patterns.join("|").normalize("NFD").replace(/\p{M}/gu, "")})$`, "u");
  return (heading = "") => heading.length <= MAX_LABEL_LENGTH && pattern.test(normalizeHeading(heading));
}

const STUDENT = "(student|pupil|learner|candidate|participant|player|child|user|examinee|respondent|person|stu)s?";
const NAME_PROMPT = "(\\d+ )?(please )?((what is|whats|enter|type|write|select|choose) )?(in )?(your )?";

export const isFullNameHeading = createMatcher(
  `${NAME_PROMPT}(${STUDENT} )?(full ?|complete |display |legal |preferred )?names?( ?\\d)?( here| please)?`,
  `${NAME_PROMPT}(first (name )?(and )?last name|last (name )?(and )?first name|name (and )?surname|surname (and )?(first |fore)?name|forename (and )?surname)`,
  `(\\w+ ){0,4}(your|students?|pupils?) (full |own |real )?name( \\w+){0,6}`,
  `names? of (the )?${STUDENT}|${STUDENT}|nickname|who are you`,
  "(nombres?|nome|nom|nama|naam|namn|navn|nimi)( completos?| complet| lengkap| siswa| peserta( didik)?| murid| d(el?|o|a) (la )?(alumn|estudiante|alun)\\w*){0,2}",
  "ho (va )?ten( hoc sinh)?|imie i nazwisko|ad[ıi] soyad[ıi]|фамилия (и )?имя|прізвище (та )?імя|піб|الاسم|اسم الطالب|學生姓名|学生姓名",
  "(nombres? y apellidos?|apellidos? y nombres?)( completos?| del estudiante)?|nom (et )?prenom|prenom (et )?nom|(cognome e nome|nome e cognome)",
  "vor und nachname|alumn[oa]s?|estudiantes?|alun[oa]s?|eleves?|etudiants?|schuler(in)?|leerling|studente|ad soyad|фио|имя|氏名|名前|姓名|이름",
);
export const isFirstNameHeading = createMatcher(
  `${NAME_PROMPT}(${STUDENT} |legal |preferred )?(first ?name|forenames?|given names?|first)`,
  "vorname|prenom|voornaam|fornamn|fornavn|etunimi|imie",
);
export const isSurnameHeading = createMatcher(
  `${NAME_PROMPT}(${STUDENT} |legal |preferred )?(last ?name|surname|family name|last)`,
  "apellidos?|nachname|nom de famille|sobrenome|apelido|cognome|cognoms|achternaam|efternamn|etternavn|sukunimi|nazwisko|фамилия",
);
export const isEmailHeading = createMatcher(
  `${NAME_PROMPT}(${STUDENT} |school )?(e ?mail( ?address| id)?|user ?name|login)`,
  "(direccion de )?correo( electronico| institucional)?|nombre de usuario|nom dutilisateur|(adresse )?(e mail|de courriel|de messagerie)|e mail adresse|nutzername|endereco de e ?mail|indirizzo e ?mail",
);
export const isIdHeading = createMatcher(
  `(anon )?(${STUDENT}|sis( user| login)?|roll|admission|reg|registration|external|zip grade) ?(id|number|no|num|code|#)`,
  "id|id ?number|upn|sid|uid|matricula|nisn?|nim|dni|學號|学号|학번|学籍番号",
);
export const isDateHeading = createMatcher(
  "(test |quiz |exam |submission |completion |finish |end )?(date|time ?stamp|date ?time)( taken| submitted)?|(completion|submission|end) time",
  "(completed|submitted|finished|answered|created)( on| at)?|at",
  "marca temporal|marca de tiempo|horodateur|zeitstempel|carimbo de data hora|informazioni cronologiche|tijdstempel|tidsstampel|sygnatura czasowa|zaman damgası|cap waktu|dau thoi gian|позначка часу|طابع زمني|отметка времени|タイムスタンプ|타임스탬프|时间戳记|時間戳記|fecha|datum|data",
);

const TOTAL_WORD = "total|totals|totaal|totale|gesamt\\w*|sum|overall|average|avg|mean|median|percent|percentage|pct|%";
const SCORE_WORD =
  "scores?|marks?|points?|pts|grades?|results?|puntuacion|pontuacao|punteggio|punkte|punktzahl|puntos|pontos|nota|note|skor|nilai|puan|wynik|điem so|баллы|分數|分数|スコア|점수";
/** A column that aggregates other columns. */
export const isTotalHeading = createMatcher(
  `(\\w+ ){0,2}(${TOTAL_WORD})( \\S+){0,3}`,
  `((raw|final|current|test|quiz|exam|scaled?|max|possible|earned|unposted \\w+) )?(${SCORE_WORD})( possible| earned| out of)?( \\d+)*`,
  "((n|no|num|number|#)( of)? )?(in)?correct( answers)?|wrong|accuracy|unanswered|unattempted|out of( \\d+)?|rank|position|level|band",
);
/** A column about the student or the sitting. */
export const isMetadataHeading = createMatcher(
  `${NAME_PROMPT}(${STUDENT} |class |teaching |tutor |year |maths? |reg )?(class|form|group|set|section|period|block|year|cohort|house|school|teacher|course|grade level|room|seat)s?( names?| id| number| code| period)?`,
  "(what|which) (maths? )?(class|period|group|section|set|year|grade) are you in|gender|sex|age|dob|date of birth|sen|send|eal|pp|fsm|target( grade)?|attendance|ethnicity",
  "(ks ?2|cat ?4?|sats)( (maths?|scaled|score|mean|sas))*|reading age|prior attainment|working at( grade)?|predicted( grade)?|tier",
  "(\\w+ )?(comments?|notes|feedback|remarks?|status|state|version)|attempts?( number)?|#|no|nr|s ?no?|sl no|sr no|number|index|row|unnamed \\d+",
  "time( taken| spent)?|duration|elapsed time|start(ed)?( on| time| date)?|last modified time|(quiz|test|exam) (name|class|created)|institution|department|root account|integration id",
  "(submission|view|attempt|session|quiz|test|exam) (id|count)|lateness|category|total questions|ip( address)?",
  "(clase|curso|grupo|grado|seccion|paralelo|nivel|ano|serie|turma|turno)( [ye] \\w+)?|classe|groupe|klasse|klas|klasa|s[ıi]n[ıi]f|lop|класс?|клас|группа|班級|班级|クラス",
  "kelas|(no|nomor) (absen|urut|presensi)|absen|(asal |nama )?sekolah|jenis kelamin|edad|idade|sexo|genero|escola|escuela|colegio|institucion( educativa)?|numero de lista|座號|出席番号",
);

export const isSummaryLabel = createMatcher(
  `((class|overall|group|question|item|cohort|national|grand) )?(${TOTAL_WORD})( (of |per |by )?(class|correct|right|wrong|question|students|${SCORE_WORD}|%))*`,
  "(number|no|n|num|count|#)( of)? (in)?correct|count|mode|range|facility( index)?|difficulty|discrimination|success rate|class scoring|std|sd|st ?dev|std dev|standard deviation|variance",
  `(min|minimum|high|highest|low|lowest)( (${SCORE_WORD}))?|(top|best|bottom) (${SCORE_WORD})`,
  "(promedio|media|moyenne|medias?)( general| geral| globale| generale| du groupe| del grupo)?|(gesamt|gruppen)?durchschnitt|mittelwert|(algemeen )?gemiddelde|общее среднее",
);
/** A statistic or a group of students in a column of names. Elsewhere these could be topics. */
export const isGroupLabel = createMatcher(
  "(\\S+ ){1,3}(average|avg|total)|(%|(number|no|percentage) of|average) .+",
  "(non )?(boys|girls|males?|females?|pp|pupil premium|send|eal|fsm|disadvantaged)( mean)?",
  "(whole )?(national|year group|cohort|school|class|(set|year) \\d+)( mean)?",
);
export const isClassHeading = createMatcher("(maths? |teaching |tutor |reg )?(class|form|group|set|section|period)");
export const isMaxScoreLabel = createMatcher(
  `(max|maximum|full|available|possible)( possible)?( (${SCORE_WORD}))?( available| possible)?`,
  `(total )?(${SCORE_WORD}) (available|possible|per question|out of)|(total |(number|no) of |question )?marks|tariff|total points|points|out of|weight|bareme|maximo|max punkte`,
);
export const isKeyLabel = createMatcher(
  "(answer ?|marking |teacher |master )?keys?( key)?|((correct|right|model|expected) )?(answers?|responses?|options?)|solutions?|mark scheme|correct",
  "clave|gabarito|respuestas? correctas?|corrige|losung(en)?|kunci( jawaban)?",
);
export const isTopicLabel = createMatcher("(topic|skill|concept|objective|strand|standard|tema|thema)s?");
export const isQuestionLabel = createMatcher("(question|item|problem|q)s?( text| no| number| #)?|pregunta|frage");
export const isUnitsLabel = createMatcher("units?");

/** "Q1", "Q. 2b", "3(a)", "Item 4: area". */
const QUESTION_NUMBER =
  /^(?:(?:q|qu|qn|ques|question|item|it|i|p|prob|problem|task|ex|exercise|pregunta|frage|aufgabe|questão|vraag|soal|no|#)[\s._#-]*)?\d{1,3}(?:\.\d+)*(?:[\s.]?\(?[a-z]\)|[a-z]{1,4}(?![\p{L}]))?(?![\p{L}\d])[\s.):_-]*/iu;

export const hasQuestionNumber = (heading: string): boolean => QUESTION_NUMBER.test(heading);

/** Removes a leading "Q1." or "2)" from `heading`. The first number of "3 + 4" or "2.5 × 4" is kept. */
export const stripQuestionNumber = (heading: string): string =>
  /^\d/.test(heading) ? heading.replace(/^\d{1,3}[a-z]?[.):]\s+/, "") : heading.replace(QUESTION_NUMBER, "");

/** True if `text` is a question's wording, and not a number or a topic. */
export const isQuestionText = (text: string): boolean =>
  /[?=]|\d\s*[+×÷*^−]\s*[\d(]|\d [-x/] \d/.test(text) ||
  /^(solve|find|calculate|simplify|expand|factori[sz]e|evaluate|work out|round|convert|write)\b.*\d/i.test(text) ||
  text.split(/\s+/).length >= 8;
