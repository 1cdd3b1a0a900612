#include "core/report/saved_scan.h"
#include "core/report/scan_texts.h"
#include "tests/report/planted_secrets.h"
#include "tests/report/samples.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

QString afterRedaction(const QString& text, const QString& user, Names names = Names::Hidden) {
    const Environment environment{
        .packages = {{"torchvision"}, {"google-cloud-vision"}, {"jinja2"}, {"jsmith-utils"}}};
    const Scan scan{.environments = {{environment}},
                    .notices = {{{}, Message::verbatim(text)}},
                    .facts = {.users = {user}, .computers = {"DESK-7Q2"}}};
    return redacted(scan, names).notices.at(0).message.text();
}

void addColumns() {
    for (const char* name : {"user", "text", "expected"})
        QTest::addColumn<QString>(name);
}

void hides(const char* row, const QString& user, const QString& text, const QString& expected) {
    QTest::newRow(row) << user << text << expected;
}

void spares(const char* row, const QString& user, const QString& text) {
    hides(row, user, text, text);
}

void checkRow() {
    const QFETCH(QString, user);
    const QFETCH(QString, text);
    const QFETCH(QString, expected);
    QCOMPARE(afterRedaction(text, user), expected);
    QCOMPARE(afterRedaction(expected, user), expected);
}

class RedactionTest : public QObject {
    Q_OBJECT

private slots:
    void theUser_data() {
        addColumns();
        hides("profile", "sam", R"(C:\Users\SAM\app)", R"(C:\Users\<user>\app)");
        hides("elsewhere", "sam", "D:/sam_ml/SamProject/mySam", "D:/<user>_ml/<user>Project/my<user>");
        spares("in a word", "sam", "the same samplerate");
        hides("long", "jsmith", R"(D:\jsmithwork jsmith-utils)", R"(D:\<user>work <user>-utils)");
        hides("spellings", "Ann Lee", "ann-lee annlee Ann%20Lee Ann+Lee", "<user> <user> <user> <user>");
        hides("surname", "Jürgen Müller", R"(D:\Müller\thesis)", R"(D:\<user>\thesis)");
        hides("JSON", "Jürgen Müller", R"(f("C:\\Users\\J\u00fcrgen M\u00fcller\\lib"))",
              R"(f("C:\\Users\\<user>\\lib"))");
        hides("JSON twice", "Jürgen Müller", R"(J\\u00fcrgen M\\u00FCller)", "<user>");
        hides("Python's bytes", "Jürgen Müller", R"(D:\J\xfcrgen b'J\xc3\xbcrgen')",
              R"(D:\<user> b'<user>')");
        hides("beyond 16 bits", "𠮷田", R"(\U00020bb7\u7530 \ud842\udfb7\u7530)", "<user> <user>");
        hides("percent", "Jürgen Müller", "file:///D%3A/J%C3%BCrgen%20M%C3%BCller/x J%25C3%25BCrgen",
              "file:///D%3A/<user>/x <user>");
        hides("HTML", "Jürgen Müller", "J&uuml;rgen&nbsp;M&#252;ller, M&#xFC;ller", "<user>, <user>");
        hides("transliterated", "Jürgen Müller", "juergen.mueller, JurgenMuller, JÃ¼rgen, J?rgen",
              "<user>, <user>, <user>, <user>");
        spares("not escapes", "Jürgen Müller", R"(D:\x86\u2net\100%25 B\u00fccher)");
        hides("short name", "Alexandra Lee", R"(D:\ALEXAN~1\x E:\AL3F9C~1)", R"(D:\<user>\x E:\<user>)");
        hides("short, accented", "Jürgen Müller", R"(D:\JRGENM~1\x D:\JURGEN~2)", R"(D:\<user>\x D:\<user>)");
        hides("short, dotted", "ann.leeson", R"(C:\Users\ANN~1.LEE\x)", R"(C:\Users\<user>\x)");
        hides("short, hashed", "张伟", R"(C:\Users\5C1B~1\张伟的项目)", R"(C:\Users\<user>\<user>的项目)");
        spares("not a name", "programmer", R"(C:\PROGRA~1;C:\Users\Public\x)");
        hides("Cyrillic", "Иван", R"(D:\ИВАН\x)", R"(D:\<user>\x)");
    }
    void theUser() { checkRow(); }

    void aUserNamedAsAWord_data() {
        addColumns();
        hides("part of a package", "vision", R"(C:\Users\vision\x torchvision D:\revision)",
              R"(C:\Users\<user>\x torchvision D:\revision)");
        hides("its own folder", "vision", R"(D:\vision\data)", R"(D:\<user>\data)");
        spares("word of a package", "vision", "google-cloud-vision==3.7 torchvision.datasets.vision");
        spares("file of a package", "vision", R"(D:\site-packages\torchvision\vision.py)");
        spares("symbols", "vision", "?nms@ops@vision@@YA _ZN6vision3ops vision::ops::nms");
        hides("a package", "torch", R"(C:\Users\torch\Lib\torch torch 2.9)",
              R"(C:\Users\<user>\Lib\torch torch 2.9)");
        hides("an installed package", "jinja2", "/home/jinja2/x jinja2", "/home/<user>/x jinja2");
        hides("a folder", "lib", "/nfs/home/lib/env/lib/libc.so", "/nfs/home/<user>/env/lib/libc.so");
        hides("Python", "python", R"(C:\Users\python\Python311\python.exe)",
              R"(C:\Users\<user>\Python311\python.exe)");
        hides("a word", "will", R"(It will fail in D:\will\x)", R"(It will fail in D:\<user>\x)");
    }
    void aUserNamedAsAWord() { checkRow(); }

    void otherUsers_data() {
        addColumns();
        hides("another user", "sam", R"(C:\Users\kim\a, kim's)", R"(C:\Users\<user2>\a, <user2>'s)");
        hides("Linux", "sam", "/home/kim/a:/mnt/c/Users/sam", "/home/<user2>/a:/mnt/c/Users/<user>");
        hides("NFS", "sam", "/nfs/home/bobsmith/lib:/opt/bobsmith", "/nfs/home/<user2>/lib:/opt/<user2>");
        hides("clusters", "sam", "/gpfs/users/ann:/lustre/home01/b/bob/x",
              "/gpfs/users/<user2>:/lustre/home01/b/<user3>/x");
        hides("in a domain", "sam", "/home/CORP/ed/x:/scratch/ivan/x",
              "/home/<user2>/<user3>/x:/scratch/<user4>/x");
        hides("by its content", "sam", R"(/vol3/bob/.local/lib E:\old\kim\AppData\x)",
              R"(/vol3/<user2>/.local/lib E:\old\<user3>\AppData\x)");
        hides("on a share", "sam", R"(\\fs\home$\bob\x;\\fs\kim$\x)",
              R"(\\<server>\home$\<user2>\x;\\<server>\<user3>$\x)");
        hides("in WSL", "sam", R"(\\wsl$\Ubuntu\home\bob\x ~bob/lib)",
              R"(\\wsl$\Ubuntu\home\<user2>\x ~<user2>/lib)");
        hides("escaped, unknown", "sam", R"("C:\\Users\\Andr\u00e9\\x" C:\Users\u1234567\x)",
              R"("C:\\Users\\<user2>\\x" C:\Users\<user3>\x)");
        hides("in a sentence", "sam", R"(Take C:\Users\Ann Lee off PATH. See /home/bob.)",
              R"(Take C:\Users\<user2> off PATH. See /home/<user3>.)");
        spares("no homes", "sam", "/opt/jdk/Home/bin /x/site-packages/app/users/views /srv/home/app.py");
    }
    void otherUsers() { checkRow(); }

    void servers_data() {
        addColumns();
        hides("computer", "sam", R"(\\desk-7q2\share)", R"(\\<computer>\share)");
        hides("UNC", "sam", R"(C:\a;\\nas01.hospital.example\tools)", R"(C:\a;\\<server>\tools)");
        hides("long UNC", "sam", R"(\\?\UNC\nas01\tools \\?\C:\tools)",
              R"(\\?\UNC\<server>\tools \\?\C:\tools)");
        hides("forward UNC", "sam", "//nas01/tools file://nas01/x /a/lib://nas01/x",
              "//<server>/tools file://<server>/x /a/lib://<server>/x");
        hides("behind a flag", "sam", R"(-L//nas01/lib -I\\nas01\include)",
              R"(-L//<server>/lib -I\\<server>\include)");
        hides("escaped UNC", "sam", R"(f("\\\\10.1.2.3\\tools"))", R"(f("\\\\<server>\\tools"))");
        hides("server elsewhere", "sam", R"(\\nas01.hospital.example\a /mnt/nas01 D:\hospital.example)",
              R"(\\<server>\a /mnt/<server> D:\<server>)");
        hides("automounted", "sam", "/net/atlas/x", "/net/<server>/x");
        spares("no servers", "sam", R"("C:\\tools\\x" //usr/lib \\.\pipe\x file:///opt/x)");
    }
    void servers() { checkRow(); }

    void organizations_data() {
        addColumns();
        hides("OneDrive", "sam", R"(D:\OneDrive - Contoso Pharma\x D:\Contoso\y)",
              R"(D:\OneDrive - <organization>\x D:\<organization>\y)");
        hides("OneDrive, last", "sam", R"(D:\OneDrive - University of the Arts)",
              R"(D:\OneDrive - <organization>)");
        hides("OneDrive, brackets", "sam", R"(D:\OneDrive - Acme (UK) Ltd (on PATH))",
              R"(D:\OneDrive - <organization> (on PATH))");
        hides("OneDrive, full stop", "sam", R"(D:\OneDrive - St. Aldhelm)",
              R"(D:\OneDrive - <organization>)");
        hides("OneDrive in a sentence", "sam", R"(D:\OneDrive - Contoso is not on PATH.)",
              R"(D:\OneDrive - <organization> is not on PATH.)");
        hides("OneDrive, escaped", "sam", "file:///D:/OneDrive%20-%20Contoso%20Pharma/x",
              "file:///D:/OneDrive%20-%20<organization>/x");
        hides("Dropbox", "sam", R"(D:\Dropbox (Contoso)\x E:\Fabrikam Dropbox\Ann Lee\x)",
              R"(D:\Dropbox (<organization>)\x E:\<organization2> Dropbox\<user2>\x)");
        hides("Box", "sam", R"(D:\Box - Contoso\x G:\Shared drives\Fabrikam\x)",
              R"(D:\Box - <organization>\x G:\Shared drives\<organization2>\x)");
        hides("SharePoint", "sam", R"(C:\Users\sam\Contoso Pharma\Lab - Documents\x)",
              R"(C:\Users\<user>\<organization>\Lab - Documents\x)");
        spares("no employer", "sam",
               R"(D:\OneDrive\x D:\OneDrive - Personal\x D:\Dropbox (Personal)\x D:\Sandbox - old\x)");
    }
    void organizations() { checkRow(); }

    void addresses_data() {
        addColumns();
        hides("Google Drive", "sam", R"(G:\jane.doe@example.com - Google Drive\x D:\jane_doe)",
              R"(G:\<email> - Google Drive\x D:\<email>)");
        hides("address", "sam", "/x/GoogleDrive-jane@example.com/y jane%40example.com.",
              "/x/GoogleDrive-<email>/y <email>.");
        spares("no addresses", "sam",
               "cublasCreate@libcublas.so.12 memcpy@GLIBC_2.14 python@3.11 icon@2x.png");
    }
    void addresses() { checkRow(); }

    void urls_data() {
        addColumns();
        hides("private channel", "sam", "--channel https://conda.corp.example/abcdefgh/team/repo x",
              "--channel https://<server>/<path> x");
        hides("private wheel", "sam", "See https://10.0.0.7:8443/s3cret/a-1.0-py3-none-any.whl.",
              "See https://<server>:8443/<path>/a-1.0-py3-none-any.whl.");
        hides("password", "sam", "https://bob:p/a#s@s@pypi.org/simple",
              "https://<credentials>@pypi.org/simple");
        hides("conda's token", "sam", "https://conda.anaconda.org/t/ab-12/conda-forge",
              "https://conda.anaconda.org/t/<token>/conda-forge");
        hides("token on a public host", "sam", "https://conda.anaconda.org/x9Kq2LmZ7pW4/main x9Kq2LmZ7pW4",
              "https://conda.anaconda.org/<token>/main <token>");
        hides("token in capitals", "sam", "https://conda.anaconda.org/QWJRTZKPLM/a",
              "https://conda.anaconda.org/<token>/a");
        hides("query", "sam", "https://github.com/sam/x?key=9", "https://github.com/<user>/x?<query>");
        hides("look-alike", "sam", "https://pypi.org.corp.example/simple", "https://<server>/<path>");
        hides("Git", "sam", "git+ssh://git@code.corp.example/a/b git@code.corp.example:a",
              "git+ssh://git@<server>/<path> git@<server>:a");
        hides("loose tokens", "sam", "api_key=abc --password xyz", "api_key=<token> --password <token>");
        spares("public", "nightly",
               "https://download.pytorch.org/whl/nightly/cu128 https://aka.ms/vc14/vc_redist.x64.exe");
        spares("public channels", "sam",
               "https://conda.anaconda.org/nvidia/label/cuda-12.4.0 https://repo.anaconda.com/pkgs/main");
        spares("public projects", "sam",
               "https://github.com/Dao-AILab/flash-attention/tree/v2.7.4 "
               "https://github.com/OpenNMT/CTranslate2");
        spares("public pages", "sam",
               "https://developer.nvidia.com/cudnn-downloads "
               "https://www.tensorflow.org/install/pip#windows-wsl2");
        hides("account id", "sam", R"(D:\$Recycle.Bin\S-1-5-21-1004336348-1177238915-682003330-1001)",
              R"(D:\$Recycle.Bin\S-1-5-21-<uuid>)");
    }
    void urls() { checkRow(); }

    void secretsGoEvenWhereNamesStay() {
        QCOMPARE(
            afterRedaction(
                "https://sam:p@ss@example.test/t/tk-1/x?key=9 GPU-8f6d2c1a-11aa-22bb-33cc-0123456789ab sam",
                "sam", Names::Kept),
            "https://<credentials>@example.test/t/<token>/x?<query> GPU-<uuid> sam");
        QCOMPARE(
            afterRedaction(R"(https://example.test/x9Kq2LmZ/team/ml-cu121 \\nas01\a)", "sam", Names::Kept),
            R"(https://example.test/<token>/team/ml-cu121 \\nas01\a)");
    }

    void noFormatHoldsWhatIsPrivate() {
        BrokenMachine machine;
        machine.setVariable("COMPUTERNAME", "DESK-7Q2");
        machine.setVariable("CUDA_API_TOKEN", "hunter2");
        machine.setVariable("CUDA_VISIBLE_DEVICES", "GPU-8f6d2c1a-11aa-22bb-33cc-0123456789ab");
        machine.appendToPath("D:\\DESK-7Q2\\tools");
        const QString hidden = everyFormat(redacted(machine.scan(), Names::Hidden));
        QVERIFY(!hidden.contains(QRegularExpression("\\bsam\\b|DESK-7Q2|hunter2|8f6d2c1a")));
        QVERIFY(hidden.contains("D:\\<computer>\\tools"));
        const QString kept = everyFormat(redacted(machine.scan(), Names::Kept));
        QVERIFY(kept.contains(venv) && kept.contains("DESK-7Q2") && !kept.contains("hunter2"));
    }

    void theLongestTextIsStillSearched_data() {
        QTest::addColumn<QString>("opening");
        QTest::addColumn<QString>("filling");
        for (const char* filling : {"a", ".", "a/", "%41"})
            QTest::addRow("URL of %s", filling) << "https://nas01.example/" << filling;
        for (const char* filling : {"\\", "/users/a", "a@", "sam "})
            QTest::addRow("path of %s", filling) << R"(\\nas01\)" << filling;
    }

    void theLongestTextIsStillSearched() {
        const QFETCH(QString, opening);
        const QFETCH(QString, filling);
        const QString shown =
            afterRedaction(opening + filling.repeated(100'000 / filling.size()) + " /home/bob", "sam");
        QVERIFY(!shown.contains("nas01") && !shown.contains("bob"));
    }

    void halfACharacterHidesNothingFromIt() {
        QCOMPARE(afterRedaction(QChar(0xd800) + QString(" /home/bob"), "sam").mid(1), " /home/<user2>");
    }

    void theMachineTellsItsEmployerAndWhereHomesAre() {
        TestMachine machine;
        machine.setVariable("USERPROFILE", R"(D:\Colleagues\sam)");
        machine.setVariable("OneDriveCommercial", R"(D:\OneDrive - Contoso)");
        machine.setRegistry(R"(HKCU\Software\Microsoft\OneDrive\Accounts\Business2)",
                            {{"DisplayName", "Fabrikam Ltd"}, {"UserName", "Samuel Okoye"}});
        machine.setVariable("PYTHONPATH", R"(E:\Contoso;E:\Fabrikam Ltd\Okoye;D:\Colleagues\kim\x;D:\ml\x)");
        // By way of a file that keeps names, as `show` does.
        const Scan kept = scanFromJson(reportBytes(redacted(machine.scan(), Names::Kept), Format::Json));
        QCOMPARE(redacted(kept, Names::Hidden).facts.variables["PYTHONPATH"],
                 R"(E:\<organization>;E:\<organization2>\<user>;D:\Colleagues\<user2>\x;D:\ml\x)");
    }

    void aScanThatWasRedactedLessLosesTheRest() {
        const Scan earlier{.notices = {{R"(C:\Users\<user2>\a)", Message::verbatim("/nfs/home/bobsmith")}},
                           .saved = SavedAs{{}, true}};
        QCOMPARE(redacted(earlier, Names::Hidden).notices.at(0).message.text(), "/nfs/home/<user3>");
    }

    void aUsersNameChangesNothingElse_data() {
        QTest::addColumn<QString>("user");
        for (const char* user :
             {"vision", "torch", "lib", "python", "error", "runtime", "windows", "scripts", "nvidia"})
            QTest::newRow(user) << user;
    }

    void aUsersNameChangesNothingElse() {
        const QFETCH(QString, user);
        static const Scan scan = BrokenMachine().scan();
        static const QString expected = everyFormat(redacted(scan, Names::Hidden));
        Scan renamed = withTexts(scan, [&](QString text) { return text.replace("\\sam", u'\\' + user); });
        // On Windows the test's own folder names a second user.
        QVERIFY(renamed.facts.users.replaceInStrings("sam", user).contains(user));
        renamed.time = scan.time;
        QCOMPARE(everyFormat(redacted(renamed, Names::Hidden)).split(u'\n'), expected.split(u'\n'));
    }

    void aLiveScanIsRedactedLikeItsSavedCopy_data() {
        QTest::addColumn<QString>("folder");
        for (const char* folder :
             {"sam", "Ann van der Lee", "will", R"(ann\OneDrive - University of the Arts)"})
            QTest::newRow(folder) << folder;
    }

    /// The one has messages with arguments, the other whole sentences.
    void aLiveScanIsRedactedLikeItsSavedCopy() {
        const QFETCH(QString, folder);
        static const Scan scan = BrokenMachine().scan();
        const Scan live =
            withTexts(scan, [&](QString text) { return text.replace("\\sam", u'\\' + folder); });
        Scan saved = scanFromJson(reportBytes(live, Format::Json));
        saved.saved.reset();
        const QRegularExpression forms(R"(,"sentences":\[.*\](?=\}))");
        QCOMPARE(everyFormat(redacted(live, Names::Hidden)).remove(forms).split(u'\n'),
                 everyFormat(redacted(saved, Names::Hidden)).split(u'\n'));
    }

    void theWordsRoundAnArgumentCanGiveItAway() {
        const auto shown = [](const Message& message) {
            return redacted({.notices = {{{}, message}}}, Names::Hidden).notices.at(0).message.text();
        };
        const Message setting =
            Message::tr("Set %1=%2 first.").arg(as::text("HF_TOKEN"), as::text("opensesame"));
        QCOMPARE(shown(setting), "Set HF_TOKEN=<token> first.");
        QCOMPARE(shown(Message::tr("It failed.") + setting), "It failed. Set HF_TOKEN=<token> first.");
        QCOMPARE(shown(Message::tr(R"(See %1\%2\app.)").arg(as::path(R"(C:\Users)"), as::path("ann"))),
                 R"(See C:\Users\<user>\app.)");
    }

    void membersThatAreNotSavedAreDropped() {
        const Scan scan{.environments = {{.environment = {.sitePackages = venvSite}}}};
        QCOMPARE(redacted(scan, Names::Hidden).environments.at(0).environment.sitePackages, QString());
    }

    void noSecretSurvivesInAnyField_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 12; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void noSecretSurvivesInAnyField() {
        const QFETCH(int, seed);
        const PlantedSecrets planted(static_cast<quint32>(seed));
        QCOMPARE(planted.leaksIn(everyFormat(planted.scan())), planted.secrets());
        const Scan shared = redacted(planted.scan(), Names::Hidden);
        QCOMPARE(planted.leaksIn(everyFormat(shared)), QStringList());
        const auto kept = [](const Scan& scan) {
            return reportBytes(scan, Format::Json).count(PlantedSecrets::harmless);
        };
        QCOMPARE(kept(shared), kept(planted.scan()));
    }
};

} // namespace

ENVSCOPE_SUITE(RedactionTest)
#include "redaction_test.moc"
