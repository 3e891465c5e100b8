BEGIN TRANSACTION;
CREATE TABLE alarms ( -- what somebody is to be told later, unless the table moves on first
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    kind TEXT NOT NULL,
    since REAL NOT NULL,
    due REAL NOT NULL,
    race TEXT NOT NULL,
    PRIMARY KEY (table_id, seat, kind)
) WITHOUT ROWID;
CREATE TABLE archives ( -- a finished game's opening and entries, compressed
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    packed BLOB NOT NULL
);
INSERT INTO "archives" VALUES('1rX4VvbHSzPjon0N',X'FD377A585A000004E6D6B4460200210110000000A8708E86E0567F0DD25D002D8C42E3C879732273C925F218B16A86F0CFA037A195B3266BA8F7DC8D9E56C47EEE30CA862E738849F7E1D1EBFCFEAB915D7598C6FF38123F02F17E621243806630A1DB01B8BA8EBB46180EC9AE5200E1470D3C1CA78473FB6EFEC60BCD155022832434C8E7EFD6F5A95C5E79B9709714052ECF63DEABC858D2B8EFF0D2322316293C91102231C57A238DC0F5DBC17091BAFC093AF75F4E3583B1A3DB6905CED63A233A9917CC14B550DA2CE5631FE1D4CDE091D45C62A39BBE4AA34C67D72D50829D0C9C3825FA2B051119D4A1434D63B9B038408D1756666C806CFF3282EA12FAEDF897DD08819F4E53DB2DE760439E03603C6C175F4ED3823249458B9B08618BEA505609BA93625C7439A862C6F890A425ECACA150F7D45C1B8B5940284782249FF0D5D2EC2D18DF9B02A8E4285205ED7830CF8B9017115E9451DCC690E00DC6B8ACCB3485AACFA4A2EC203B208874C8963B92DA1569AF4F1138A3DAE52FFC77030466F8F7788315D09EA0480BEEB1563F6C0A6AD2B6EC62D70CF078D9EC3E86B5812CAAD3C50E0EF42BBFB766667E441987B848AE2F69642358A37361828D4040EE14DC5304F556E2F7F5FBD10592830F7148952E4574216920299CF41CF030C76B22CF5471D8C0FCB37DF74253B43EAFF8FFB256A8BD22A7474A2DD0A626C53C400556E261DC4F1908F44FE8562BFBFC61BB33DC149C0D85352128E90362A448B7685B46668A034B522E648E5015625CD1D44A15F0971493B65BF273372D622C667C95B9DD1BD6FBCDCB19A0BCD77ABA7C6EA73188107462B27B13C03AAD188E5A7BE35FDC6A32721A73DD01A00018325CFDB27CED85A96E3543EDAA63BB6D3D951C03596549DEC07FFC4C507A36C67436EA7A2007A4F2929A3B2B1AF593E27DFCECF8CF5C3083D0224D22BA1EC40F035AB853C7466D9165BA0275329C4D6406F634E931B298C7AF3C44C6EC3A062A1C4927E95DD48170EA48A33AC2A7D06576353494062761D7BC13EC89081A4FC61EA1612068E8D46AB3F6C0FA2633D2407ACC032173003568FA4589A34C75E211CED90998585BBEB9CEFB56C1F1E8265FFF171269C5FE35C3AFE866C3EB9F3404ABA07A0021E15F33A936E20E34B27D2B57EFD5ACD366B842C29544772D38295E9FDF69ED42C8C70A35BBE3C9F200575F1E5AFBA5E2A075DCEC64003778B61B707C56D9E356AA28327BA28F4B2F8EAC03BA922196A7CE734456DE4E8E2519BDD9687FA2A0272266B2BEA951922479E8B7AD245D1C17E089B6654265126C5FBA4CF5E2B40FD304DC5FB2DB563DD6BE8EBE857FEDFC4DB1117546C7F3861221FD13C89BDE34662970BD060309D3DC9D98E81C8F42E5A32125E2624369A0BF7DB7B84ADAC1B8396822E6D438FA0EA7906F1A86EADCCF21E956075D7354A44959E1E186E5D0615EE164670C6EA1AEFE2587A9BBBC13620940FE7EAFA2CA85AA49AC9BA52DD4C3B89279C8D33E52465F208E3C0FFAA3613EADB4B00328F6269CE36CF1153F5437C30E3E2F7529BF813E9D1259131C6620188497535D109DA50210DCE6133AFDDBDB45DE06424E10DEA2F42A4B94C4B33B8785336B757318B2F6FFF0B7812AA76813544A8DD9325CBCAAAA393CAD9DBC635975EA7958730B44457960A46F436CE06CB1D3AC924F8548AD5F13410FBCA94E6C429A05AB2F38EEBD4EEC33EAB5E8E0FC47D6F08BC5279B3C70BAB646853184AF340E55ED04670807F7140A019436856028BA8F3A3B087ED2C531602D6EC42897C0E9B457D618B15E6C84FA467A1B4258EF7067D35B8DBC0C89AC2032A03F985668BAF0CA068B7F393F82BEAC75FF2513CA1A59F4CB4552F8CBA5D51C5954900AA1D577CFD47323B87475EDA642AD9C34D1C28A13FA747B6848578A5F2515CC0013744EBDFD506F173FDD8F77FAB0017C474D57B9D3FADE703D80F19860187B7E21AE11146AB5FE27F3561507C5F835CF98ECE952473185C3097CE7DD858800FAF72D5A0D0ABD5B0240B272033BD5A846EB153B02F4987D9BA07A8B7CAFCD6D9C30EE1DAD7DC0A8DCD939377F412D8B43FE27A978A66630029F68F9BC8D827C781815B033531F9E1A211D62BFCCAB09C445B9ACDD6A31227C95AB29AE1CC6CB13666DFA4D645BBC1ECEBB670A9297E8E31788525EE0C1EF1101D0B74DE1B16BDD50BB0E580F720DD024873052D4AECADE56C29FEB30D79FB68875C373A2E095A38FD785271C2844F76AE3B2E38557B85BDB0755807D0D38B88B4BB3378E6B111D43AE5A6F284C20B97632B9085DA26041E62CC71F6DDF2E4BDD58ECB822022173C694B37724B383DB669A34E28E696A7AB7B1BE843E44DB2C359CA2D79F37101871CEEA94A7A3F6E8C415E5102CE0C222DE2677E01A62748EDE303E399DD49A26CC309F7AA967F779B90DDD017DE17D7026AFAD67E966F491FB21DBCE959AF9B1C0A1DC0F6E05D1BC4F5A7CC6C53FAEBEEFB44E7D361AB6788DF27B0B065BC0E9D071C233FFDA876438AD04133C96175D8D273E6D1A654E2B3C0FED7AAD968712E5142CFF44B6FAD517CB86F2C3BBAA9F566037CB7F407CF3DC9E29ACB4DD66A4E76F5F3D9383ADE48B4634C6BEC05C2D893A44B19D60BC881BC6605B2B2345E9F7EAE023F46A18CFE6A7B7C6AC2BE1985FA5A5DD0A07190EC7500E4074918750AD20B511E43087D7A8CFCDB9781B106C960F7FA65E79A4E99F45D3DE326BE694394E59203E0D35FAF059F845DE6C8F8A4C0543D2BEDA4BE43CDCB78F1A7B623ED1A90C55EBBAA42AD5190CDB5618A91B73EB77B4FFB25376979C45252029F50987F48AF642086518049D8F27C1BFB1BF8D006E9056D38E428DA9063779DCE55C5240BD54FDAA2FB73B77FB1A8DCE4659BA1D27FBF8AC84FF6D8B2D927D1CB65F78E54BF2CBC1B3655222AF974C6100B6A24E36B498A3309783D1595CD9D19A3E77FC3CC429C3ADBED2F8BE94C41860B1353963FB72CF9F9FCF2B26ACD7649193F69698085A8D69E391F4CDEB26C10A5723CCB9401E2927B639AE1E4A356F7F06B8352FCABCC01B3B58F1CE152DB050F82F2C7E717CB537545746CBD4FB2C9B21D2B9876FB957449D4A0BD093ABC10A4D159925B82EA020E700CF3FAC0E087D5637B8A08AEB526EF6A4D416C551760E760C595A9FF6DEDD3C8C776B1705A816955FC0FFB7951EE7500B21090D6084F8645CEABBBF1B5D3CC9ADCD8BE0063196FA23EA4E0D4E6D67F450BFB1037348EDAD626C933B87D74CB026872ECBB8F29184FA76BA47D9E200BA77DDC556F09058DBF51850735B30A5AAD428BFCC1C4D62D4D216C56422A07260EC285CB60C69EF5CD8840D73212B8BE4AD64094984428595FD9171C36BFF573C9C835AAAC95EECD3C2B2A2C9D15C662DE137E446A94D490F90447A111400D577EA4F26A04F326AC283811605E42BA1E6C807FFF5D34520DC2F7130704EF6AB3C09E548061B4EF778E6F4F90FE352CB045C3E546BA70A3F82BAFB7E6127B0A8006690E38428F34CA13EF643E7BB16E712E99661A8ADF094CE9803F715822BA22657AC82C5B7355AC2546663579276C1014BC5427B7CC16A3F9716878BF2378DD8D48D0CEDE909FF2804138F1D5EA70FF4003D4A7737D8E6EBF7915EC0AD2CE4AB96572F12D1ECD4C38C9E7E3EADC23DA004D307BEBE31BA28D3AD1C577FF55731D11DD67934089109BD1684CCFA7F3836D7F2E8FB350975A755DAE37AF6A7349C9B745B401FADD0AB96B3E33D331C678E0DE54D2A12AF09147803D294F6C48A8D3C0C17F829B62F01B8BC25043D501E4590793B0722043826DAF26A86300B2DE6DD2BC06DE0B82C548F76EA6B1802E8838D8212FB7C14781037F163D6B843C6B48B10E957283CB68E956361CA5A6D821D54C9FA73B38D98EFBA1BC07B211AB39026DF05F6A0CC09E7F4BBA49356EF141DC989837DB48B3EE65A3BCC6750087B4A86AF986CEA6196BC92853C85EF91C515FBB1F83474CC694B7DA9A76F8AF910D397C1013137C4D8AEBFB2DD99367E6A86DAAFB590C44D8C3CEACE8CDD3B694482EB80E7DF9F18E91E1C5C8B3DA073C17BC52FBE52DBBE0C84AFD5010C28F5AAC4D84ACE7C7F981CBFBB49D5E938E697409507C27C87FE03D3816E8A85AFFDD056E40B301B14544BFBD98692C07A7527877425E27BA8B96360899FCA9C655C8C558317F38002831BD129D0B2C8C3574CA0003989C13BC15347B066A6D5783C56DC1C77562B29B83740DC03DEDC0C691454409814C47F65A21B34E96ED6DA64C429C188933F1EED1F0AF02ECE85C8B2F300E0AF5D70EF90BA6A8426E0D6D2BADD818F5968C0A3D4447B61111D1C1DE37B058DFF50F1392940B56FA56A45B35561E293422C990D0046DBAA806AA943011850B419BEDA7FF6A391F706C81C46E1E85E80E998C4E364056B79C3DDDC2189A685ACB597CD50467E36D47A517A810030C28052B3FCE5C45E27441DD5D7C4C2C0EACB20427640CAA5ADABE7AAE88D3C2C841D07B7780F622E16593A45824B9A3957E465B45EB449EB02731988F8826ABFFDA6544FBB63EBC0E46605DA2AE02C9A23C57F437FA8037EB78B0919A2CE15C2E1DAAF0E5498360C125DA6BC268B7F23D9BA1EE9641DD4344842E520B3E83460E9E7E68E8DF3DA656517B17A9B8EF88EC67AC1D81B6DC8F0F1201F569B14377D88A6BBBFFF38397E1FBE080B2A734B50A5A0E1A971CB96A390AD51CF8BF6B13DD303AD6D76866859DBFC3E1B8DF2588D41C88F86AA949531216B518B9FC5C93264AD8DFB485A525C7644B51EB58C6CFB23356575F2AA68637EF0C1D0BB8C0B3768DA87B38EE8361BE7D2BAFAB14DFCA189BF4B202ABAC48B458D82A66F3438F4FE27336321529BFCE9F8817DD1E9381A6F2E916DE42A4DD5BDBEAEA9FC5443A95E6546F86518420E0095BEE94B7DCBF3B17321B709B485496499455D096576908CB65145F7F0DC0B79A1CD05A3AE798E55AFD15224BD4E9142CC2AF286D351CFE8F2628000000074894C5C05978FF90001EE1B80AD0100F541C9DDB1C467FB020000000004595A');
CREATE TABLE awaited_tables ( -- whose results are still to come; a row outlives its table
    competition_id TEXT NOT NULL REFERENCES competitions ON DELETE CASCADE,
    table_id TEXT NOT NULL,
    PRIMARY KEY (competition_id, table_id)
) WITHOUT ROWID;
CREATE TABLE belongings ( -- what the page keeps for a player, which the server never reads
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    id TEXT NOT NULL,
    kind TEXT NOT NULL,
    size INTEGER NOT NULL,
    value TEXT, -- none once it is removed, which the player's other devices have yet to learn
    UNIQUE (player_id, id)
);
INSERT INTO "belongings" VALUES('EcOInqjs6bKX0XJ2','b','builds',14,'{"name":"Owl"}');
CREATE TABLE chat (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        line TEXT NOT NULL, receipt TEXT, player_id TEXT REFERENCES players ON DELETE CASCADE,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "chat" VALUES('zsE7hr4EIyf3fDfp',1,'{"number":1,"at":1798229868.890183,"name":"Ann","spectator":false,"text":"Good luck"}','ZZnyAqfPrK4dRX5I',NULL);
CREATE TABLE competition_keys ( -- those of its organiser and its entrants
    competition_id TEXT NOT NULL REFERENCES competitions ON DELETE CASCADE,
    key TEXT NOT NULL,
    PRIMARY KEY (competition_id, key)
) WITHOUT ROWID;
INSERT INTO "competition_keys" VALUES('rWRHqDfhDevXXTts','3c2935eab870fa681ea327f78137384e47f4754e56bc823a07d97d884ce656b7');
CREATE TABLE competitions (
    id TEXT PRIMARY KEY,
    host TEXT NOT NULL, -- also on the sheet; here, it outlives damage to that
    created REAL NOT NULL,
    due REAL, -- when it next needs attention, even if none of its tables ends
    sheet TEXT NOT NULL -- its terms, entrants, draws and results
);
INSERT INTO "competitions" VALUES('rWRHqDfhDevXXTts','3c2935eab870fa681ea327f78137384e47f4754e56bc823a07d97d884ce656b7',1.79871052817144894599e+09,NULL,'{"id":"rWRHqDfhDevXXTts","name":"Cup","game":"downhill","format":"league","host":"3c2935eab870fa681ea327f78137384e47f4754e56bc823a07d97d884ce656b7","created":1798710528.171449,"terms":{"rounds":null,"table_size":5,"programme":[{"track_file":"format = 1\nname = \"Short Cut\"\nabout = \"A third of a mountain, with a drop, a ramp, two corners and a hazard.\"\nsectors = [\"drop\", \"kicker\", \"bend\", \"run-out\"]\n\n[sector.drop]\nname = \"The Drop\"\nboard = \"peak\"\nmap = \"\"\"\n    G   H   I\n 1  Y↓2 G↓2 R↓2\n 2  Y↓2 G↓2 R↓2\n 3  Y↓1 G↓1 R↓1\n 4  Y↓0 G↓0 R↓0\n 5  Y↓0 G↓0 R↓0\n\"\"\"\n\n[sector.kicker]\nname = \"The Kicker\"\nboard = \"scree\"\nmap = \"\"\"\n    G   H   I\n 1  Y↓1 G↓1 R↓1\n 2  Y↓1 G↓1 R↓1\n 3  Y↓0 G↓0 R↓0\n 4  Y↓0 G↓0 R↓0\n 5  Y↓0 G↓0 R↓0\n 6  Y↓0 G↓0 R↓0\n\"\"\"\nspots.I2 = \"ramp\"\nspots.G4 = \"mud scree\"\n\n[sector.bend]\nname = \"The Bend\"\nboard = \"forest\"\nmap = \"\"\"\n    E   F   G   H   I\n 1  .   .   Y↓1 G↓1 R↓1\n 2  .   .   Y↓1 G↓1 R↓1\n 3  .   Y↙1 Y↙1 G↙1 R↓1\n 4  Y↓1 G↓1 G↙1 R↙1 R↙1\n 5  Y↓1 G↓1 R↓1 .   .\n 6  Y↘1 G↘1 R↘1 R↘0 .\n 7  .   Y↘1 G↘0 G↓0 R↓0\n 8  .   .   Y↓0 G↓0 R↓0\n\"\"\"\ncorners = [\"G3 H3 I4\", \"E4 F4 E5 F5 G5 E6 F6 G6\"]\n\n[sector.run-out]\nname = \"The Run-out\"\nboard = \"basin\"\nmap = \"\"\"\n    G   H   I\n 1  Y↓1 G↓1 R↓1\n 2  Y↓1 G↓1 R↓1\n 3  Y↓0 G↓0 R↓0\n 4  Y↓0 G↓0 R↓0\n\"\"\"\n","rules_file":"race.last_round = 2","edition":2}],"settings":{"hints":false,"clock":null,"away":null,"take_backs":false,"listed":false},"points":[10,7,5,3,2,1],"dropped":0,"deadline":null,"start_within":null,"opens":"by-hand","begins":null,"open_entry":false,"cardboard":false},"amended":1,"entrants":{"1":{"name":"Ann"},"2":{"name":"Bob"},"3":{"name":"Cat"},"4":{"name":"Dan"}},"entered":4,"rounds":[],"held":null,"receipts":[]}');
CREATE TABLE devices (
    id TEXT PRIMARY KEY,
    key TEXT NOT NULL UNIQUE, -- of its cookie
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    label TEXT NOT NULL,
    created REAL NOT NULL,
    seen REAL NOT NULL
);
INSERT INTO "devices" VALUES('chV2EjHRr0-ds_AM','d5ff2e53c6a9ce89dd676f6111718744aff75dcb48c7a77064c85a1d4480985c','EcOInqjs6bKX0XJ2','A device',1.79871052808659839632e+09,1.79871052808659839632e+09);
CREATE TABLE entries (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        at REAL NOT NULL,
        click INTEGER NOT NULL,
        entry TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "entries" VALUES('zsE7hr4EIyf3fDfp',0,1.79822986901052951809e+09,1,'{"seat":0,"action":{"do":"dial","gear":1,"effort":"coast"}}');
INSERT INTO "entries" VALUES('zsE7hr4EIyf3fDfp',1,1.79822986904129838948e+09,1,'{"seat":1,"action":{"do":"dial","gear":1,"effort":"coast"}}');
INSERT INTO "entries" VALUES('zsE7hr4EIyf3fDfp',2,1.79822986909051442143e+09,1,'{"seat":1,"action":{"do":"play"}}');
INSERT INTO "entries" VALUES('zsE7hr4EIyf3fDfp',3,1.79822986912614631656e+09,1,'{"seat":0,"action":{"do":"play"}}');
INSERT INTO "entries" VALUES('zsE7hr4EIyf3fDfp',4,1.79822986915855646131e+09,1,'{"seat":0,"action":{"do":"dial","gear":1,"effort":"coast"}}');
INSERT INTO "entries" VALUES('zsE7hr4EIyf3fDfp',5,1.79822986918161630627e+09,1,'{"seat":1,"action":{"do":"dial","gear":1,"effort":"coast"}}');
INSERT INTO "entries" VALUES('zsE7hr4EIyf3fDfp',6,1.79822986921490168572e+09,1,'{"seat":0,"action":{"do":"play"}}');
INSERT INTO "entries" VALUES('zsE7hr4EIyf3fDfp',7,1.79822986926598525053e+09,1,'{"seat":1,"action":{"do":"play"}}');
INSERT INTO "entries" VALUES('zsE7hr4EIyf3fDfp',8,1.79822986932558226587e+09,1,'{"seat":0,"action":{"do":"dial","gear":1,"effort":"coast"}}');
CREATE TABLE heartbeat (alive REAL NOT NULL);
INSERT INTO "heartbeat" VALUES(1798710528.5668);
CREATE TABLE links ( -- each signs one more device in
    key TEXT PRIMARY KEY,
    player_id TEXT NOT NULL UNIQUE REFERENCES players ON DELETE CASCADE,
    expires REAL NOT NULL
);
CREATE TABLE members ( -- the keys on each table's sheet
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    key TEXT NOT NULL,
    seat INTEGER,
    PRIMARY KEY (table_id, key)
) WITHOUT ROWID;
INSERT INTO "members" VALUES('1rX4VvbHSzPjon0N','0775d81cccd1d5a0f78dbd4b127e250c2e4632325dcd07942fbfa0e541ed4b57',0);
INSERT INTO "members" VALUES('1rX4VvbHSzPjon0N','d30cb6569cbf1dbd8412888382171091fe117254e075bd8274924658b481ef10',NULL);
INSERT INTO "members" VALUES('34AJ2KrRA_g80CJ9','20cd9fea995c746a2e66e3aa6c8ae49f4975d3f3c5b108a30ef68eb678b2a60d',NULL);
INSERT INTO "members" VALUES('34AJ2KrRA_g80CJ9','c6bff29bc05324d121d8ce9c1754e9efb42446885ade86ff30f403c8e8b1c3f5',0);
INSERT INTO "members" VALUES('zsE7hr4EIyf3fDfp','282a134f7f00981dc400c7edca7913efa6fd1008e8b27ab595d65a69efa774a6',1);
INSERT INTO "members" VALUES('zsE7hr4EIyf3fDfp','813edf3f78644138495efb1c982d94d4c50e183c74990e4a594aad094fd30452',0);
INSERT INTO "members" VALUES('zsE7hr4EIyf3fDfp','b71d103703b3b835b3c21629e61113318081eb2d1f2519ddffc19e8d6234e0e3',NULL);
CREATE TABLE openings (
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        at REAL NOT NULL,
        opening TEXT NOT NULL
    );
INSERT INTO "openings" VALUES('zsE7hr4EIyf3fDfp',1.79822986882515430456e+09,'{"format":1,"game":"downhill","revision":1,"players":[{"name":"Ann","bot":null},{"name":"Bob","bot":null}],"setup":{"track":{"name":"Alpine Sprint","sectors":[{"name":"The Cornice","board":"peak","map":". . . . . . Y↓3 G↓3 Y↓3\n. . . . . R↓3 Y↓3 G↓3 Y↓3 R↓3\n. . . . . R↓1 Y↓1 G↓1 Y↓1 R↓1\n. . . . . R↓1 Y↓1 G↓1 Y↓1 R↓1\n. . . . . R↓1 Y↓1 G↓1 Y↓1 R↓1\n. . . . . R↓1 Y↓1 G↓1 Y↓1 R↓1\n. . . . . R↓1 Y↓1 G↓1 Y↓1 R↓1\n. . . . . Y↙1 Y↙1 G↙1 Y↓1 R↓1\n. . . Y↓1 Y↙1 G↙1 G↙1 Y↙1 Y↙1 R↙1\n. . . Y↓1 G↓1 Y↓1 Y↙1 R↙1 R↙1\n. . . Y↓1 G↓1 Y↓1 R↓1\n. . . Y↓1 G↓1 Y↘1 R↓1\n. . . Y↘1 G↘1 G↘1 Y↘1 Y↘0\n. . . . Y↘1 Y↘1 G↘0 G↓0 Y↓0\n. . . . . . Y↓0 G↓0 Y↓0\n. . . . . . Y↓0 G↓0 Y↓0","about":"A wide plunge off the summit with a kicker, then an icy hairpin.","corners":["F7 G8 H8 I9 J9","D9 D10 E10 F10 D11 E11 F11 G11 D12 E12 F12 G12 D13 E13"],"spots":{"I3":"ramp","F4":"ice scree","I4":"ice scree","F11":"scree mud","G11":"ice scree"}},{"name":"The Long Traverse","board":"scree","map":". . . . . . R↓3 G↓3 Y↓3\n. . . . . . R↓3 G↓3 Y↓3\n. . . . . R↙3 R↓3 G↓3 Y↓3\n. . . R↙1 R↙1 R↙1 R↙3 G↙3 Y↓3\n. . R↓1 R↙1 R↙1 G↙1 G↙3 Y↙3 Y↙3\n. R↙1 R↙1 G↙1 G↙1 Y↙1 Y↙1\nR↓1 G↓1 G↙1 Y↙1 Y↙1\nR↓1 G↓1 Y↓1 . . Y↘1\nR↓1 G↘1 Y↘1 Y↗1 Y↗1 G↘1 Y↘1 Y↘1\nR↘1 R↘1 G↘1 G↗1 G↗1 R↘1 G↘1 G↓1 Y↓1\n. . R↘1 R↗1 R↗1 . R↓1 G↓1 Y↓1\n. . . . . . R↓0 G↓0 Y↓0","about":"Across the slope on loose stone, then back on yourself twice.","corners":["A7 B7 A8 B8 C8 A9 B9 C9 D9 A10 B10 C10 D10 C11 D11","F8 F9 G9 H9 F10 G10 H10 I10 G11"],"spots":{"D4":"scree","H5":"ramp","G6":"scree roots","C9":"scree mud","F10":"scree"}},{"name":"The Crevasse","board":"glacier","map":". . . . . . Y↓3 G↓3 R↓3\n. . . . . R↓3 Y↓3 G↓3 R↓3 R↓3\n. . . . . R↓1 Y↓1 G↓1 R↓1 R↓1\n. . . . . R↓1 Y↓1 G↓1 R↓1 R↓1\n. . . . . R↓1 Y↓1 G↓1 R↓1 R↓1\n. . . . . R↓1 Y↓1 G↓1 R↓1 R↓1\n. . . . . R↘1 Y↓1 G↓1 R↓1 R↓1\n. . . . . . Y↓1 G↓1 R↓1 R↓1\n. . . . . . Y↓1 G↘1 R↘1 R↘1\n. . . . . . Y↘1 Y↘1 G↘1 G↘1 R↘1 R↓1\n. . . . . . . . Y↘1 Y↓1 G↓1 R↓1\n. . . . . . . . . Y↙1 G↓1 R↓1\n. . . . . . . Y↙0 Y↙0 G↙1 G↙1 R↙1\n. . . . . . Y↓0 G↓0 G↙0 R↙0 R↙1\n. . . . . . Y↓0 G↓0 R↓0\n. . . . . . Y↓0 G↓0 R↓0","about":"Jump the ice fall flat out, or take the snow bridge.","corners":["J8 H9 I9 G10","L10 J11 K11 L11 J12 K12 L12 K13 L13"],"spots":{"G4":"ramp","I4":"ramp","F6":"ice","J8":"ice scree","J12":"ice mud"},"chasms":"J4 G5 I5 J5 I6"},{"name":"The Old Pine","board":"forest","map":". . . . . . Y↓3 G↓3 Y↓3\n. . . . . . Y↓3 G↓3 Y↓3\n. . . . . Y↙2 Y↙3 G↙3 Y↓3\n. . . Y↓2 Y↙2 G↙2 G↙2 Y↙3 Y↓3\n. . . Y↓2 G↓2 . Y↖2 R↙2 R↙3\n. . . Y↓2 G↓2 . R↓2\n. . . Y↓2 G↓2 . R↓2\n. . . Y↓2 G↓2 . R↘2 R↘2\n. . . Y↘2 G↘2 G↘2 . Y↘2 R↓2\n. . . . Y↘2 Y↘2 G↘2 G↓2 Y↓2\n. . . . . R↓0 Y↓2 G↓0 Y↓2\n. . . . . R↓0 Y↓0 G↓0 Y↓0\n. . . . . R↓0 Y↓0 G↓0 Y↓0\n. . . . . R↓0 Y↓0 G↓0 Y↓0\n. . . . . R↘0 Y↓0 G↓0 Y↓0\n. . . . . . Y↓0 G↓0 Y↓0","about":"The trail splits round a giant tree, then runs out over a log jump.","corners":["D4 D5 E5 D6 E6 G6 D7 E7 G7 D8 E8 G8 D9 E9","H10 I10 F11 G11"],"spots":{"I9":"scree mud","G12":"ramp","I11":"ramp","F13":"roots mud","G13":"log","I12":"roots log"}},{"name":"The Grandstand","board":"basin","map":". . . . . . Y↓3 G↓3 R↓3\n. . . . . . Y↓3 G↓3 R↓3\n. . . . . . Y↓3 G↘3 R↘3 R↘2\n. . . . . . Y↘3 Y↘3 G↘2 G↘2 R↘2 R↓2\n. . . . . . . . Y↘2 Y↓2 G↓2 R↓2\n. . . . . . . R↙2 R↙2 Y↙2 G↓2 R↓2\n. . . . . R↓2 R↙2 Y↙2 Y↙2 G↙2 G↙2 R↙2\n. . . . . R↓2 Y↓2 G↓2 G↙2 R↙2 R↙2\n. . . . . R↓2 Y↓2 G↓2 R↓2 R↓2\n. . . . . R↓0 Y↓0 G↓0 R↓0 R↓0\n. . . . . R↓0 Y↓0 G↓0 R↓0 R↓0\n. . . . . R↓0 Y↓0 G↓0 R↓0 R↓0\n. . . . . R↓0 Y↓0 G↓0 R↓0 R↓0\n. . . . . R↓0 Y↓0 G↓0 R↓0 R↓0\n. . . . . R↘0 Y↓0 G↓0 R↓0 R↙0\n. . . . . . Y↓0 G↓0 R↓0","about":"One last hairpin, then five lanes and two jumps in front of the crowd.","corners":["L4 J5 K5 L5 I6 J6 K6 L6 K7 L7","F7 G8 H8 I9 J9"],"spots":{"J6":"mud roots","G11":"ramp","I11":"ramp","F12":"mud log","I12":"log mud"}}],"about":"Quick and airy: long straights, and a ramp on every board."},"athletes":["technical-specialist","endurance-line-finder"],"rules":{"race":{"ride_out":false,"last_round":40,"sight":10,"tokens_of_each":6,"weather_shifts_on":5},"dashboard":{"stamina":10,"integrity":10,"adrenaline":5},"speed":{"top":12,"steepest_slope":3,"max_push":3,"max_brake":5,"push_doubles_on":5,"gear_failure_ones":2,"coast_stamina":1},"gears":[{"pedal":3,"up_to":4,"coast_up_to":4,"control_dice":3},{"pedal":2,"up_to":7,"coast_up_to":7,"control_dice":2},{"pedal":1,"up_to":12,"coast_up_to":12,"control_dice":2}],"heat":{"tolerance":6,"per_brake":1,"per_scrub":2,"cooling":2,"overheat_damage":2,"after_overheat":3,"blowout_up_to":3},"steering":{"medium":4,"high":7,"terminal":10,"strain_stamina":1,"control_margin":5,"control_floor":3,"hairpin_loss":0},"wall":{"velocity":3,"stamina":1,"integrity":1,"saved_velocity":5},"wipeout":{"stamina":[1,1,2,3],"integrity":[1,2,2,3],"catastrophic":1},"hazards":{"scree":{"die":"red","fails_on":2,"friction":1},"roots":{"die":"red","fails_on":3,"damage":2},"mud":{"die":"blue","fails_on":1,"friction":3},"ice":{"die":"red","fails_on":4},"log":{"die":"red","fails_on":3}},"ramp":{"launch_at":5,"boost":2,"most_dice":3,"most_seconds":10},"tricks":{"whip":{"name":"Whip","need":2,"seconds":5},"backflip":{"name":"Backflip","need":3,"seconds":7},"360-flip":{"name":"360 Flip","need":4,"seconds":10,"boost":1}},"adrenaline":{"per_trick":1,"per_check":1,"check_at":8,"reroll":3},"draft":{"velocity":7,"reach":2,"slingshot":1},"contact":{"velocity":6,"stamina":1,"need":2},"hand":{"size":4,"plays":2},"ledger":{"round":10,"wipeout":15,"clean_line":10,"projected_pace":6},"cards":{"line":{"name":"Line","count":20},"lean":{"name":"Lean","count":10,"control":1},"apex-cut":{"name":"Apex Cut","count":6},"tuck":{"name":"Tuck","count":12,"velocity":1},"pump":{"name":"Pump","count":8,"velocity":2,"control":-1},"power-slide":{"name":"Power Slide","count":10,"velocity":-2},"stunt":{"name":"Stunt","count":12,"trick":1},"bunny-hop":{"name":"Bunny Hop","count":10},"anchor":{"name":"Anchor","count":6},"save":{"name":"Save","count":6}},"weathers":{"dry-hardpack":{"name":"Dry Hardpack"},"loose-mud":{"name":"Loose Mud","fails_on":{"mud":1},"pedal":[-1,-1,0]},"ice-patch":{"name":"Ice Patch","max_brake":-2},"heavy-snow":{"name":"Heavy Snow","sight":-5},"pouring-rain":{"name":"Pouring Rain","fails_on":{"roots":1,"log":1},"cooling":1},"loose-scree":{"name":"Loose Scree","fails_on":{"scree":1},"corner_dice":-1},"high-winds":{"name":"High Winds","trick_need":1,"draft_reach":1}},"rides":{"bike":{"name":"Bike","talents":{"fails_on":{"roots":-1}}},"board":{"name":"Board","talents":{"fails_on":{"ice":-1},"tolerance":1},"price":3}},"perks":{"big-legs":{"name":"Big Legs","talents":{"push_doubles_on":-2,"gear_reach":1},"price":4},"quick-hands":{"name":"Quick Hands","talents":{"shift_dice":[0,1,1]},"price":4},"big-rotors":{"name":"Big Rotors","talents":{"tolerance":1},"price":3},"air-sense":{"name":"Air Sense","talents":{"trick_seconds":1},"price":4},"second-wind":{"name":"Second Wind","talents":{"coast_up_to":4},"price":4},"no-fear":{"name":"No Fear","talents":{"reroll":-1},"price":4},"sharp-elbows":{"name":"Sharp Elbows","talents":{"ignores_contact":true},"price":3},"cat-feet":{"name":"Cat Feet","talents":{"trick_dice":1},"price":4},"sure-footed":{"name":"Sure-Footed","talents":{"fails_on":{"scree":-1,"ice":-1,"log":-1}},"price":1},"deep-lungs":{"name":"Deep Lungs","talents":{"coast_stamina":1},"price":5},"fired-up":{"name":"Fired Up","talents":{"start_adrenaline":1},"price":2},"flow":{"name":"Flow","talents":{"easy_shifts":1},"price":7}},"athletes":{"speed-demon":{"name":"Speed Demon","ride":"bike","perks":["big-legs","big-rotors"]},"technical-specialist":{"name":"Technical Specialist","ride":"bike","perks":["quick-hands","big-rotors"]},"trickster":{"name":"Trickster","ride":"board","perks":["air-sense"]},"endurance-line-finder":{"name":"Endurance Line-Finder","ride":"bike","perks":["second-wind","big-rotors"]},"reckless-charger":{"name":"Reckless Charger","ride":"board","perks":["no-fear"]}},"builds":{"budget":7},"cup":{"points":[10,7,5,3,1]},"upgrades":{"holeshot":{"name":"Holeshot","talents":{"start_velocity":2}},"pep-talk":{"name":"Pep Talk","talents":{"push_doubles_on":-1,"start_adrenaline":1}},"deep-pockets":{"name":"Deep Pockets","talents":{"cards":1}},"steering-damper":{"name":"Steering Damper","talents":{"shift_dice":[0,1,1]}},"body-armour":{"name":"Body Armour","talents":{"fails_on":{"mud":-3,"scree":-3,"roots":-3,"ice":-3,"log":-3},"tolerance":1,"wall_integrity":-1}},"foam-pit":{"name":"Foam Pit","talents":{"trick_dice":1}},"energy-gel":{"name":"Energy Gel","talents":{"coast_stamina":2}}},"medals":{}},"mode":"race"},"luck":[[1],[6],"stunt","power-slide","stunt","apex-cut","pump","line","line","bunny-hop","ice-patch","scree","ice"],"entries":[],"standings":[]}');
CREATE TABLE orders ( -- from the command line to a server that holds the data folder
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    task TEXT NOT NULL,
    outcome TEXT
);
CREATE TABLE outages (began REAL NOT NULL, ended REAL NOT NULL);
INSERT INTO "outages" VALUES(1.79822987317209982867e+09,1.79822987823912215231e+09);
INSERT INTO "outages" VALUES(1.79822987902877235409e+09,1798710527.60327);
CREATE TABLE owned_keys (
    key TEXT PRIMARY KEY,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    -- The one that holds the secret. Once it is signed out, only the player's cookie will do.
    device_id TEXT REFERENCES devices ON DELETE SET NULL
) WITHOUT ROWID;
INSERT INTO "owned_keys" VALUES('0775d81cccd1d5a0f78dbd4b127e250c2e4632325dcd07942fbfa0e541ed4b57','EcOInqjs6bKX0XJ2','chV2EjHRr0-ds_AM');
INSERT INTO "owned_keys" VALUES('20cd9fea995c746a2e66e3aa6c8ae49f4975d3f3c5b108a30ef68eb678b2a60d','EcOInqjs6bKX0XJ2','chV2EjHRr0-ds_AM');
INSERT INTO "owned_keys" VALUES('282a134f7f00981dc400c7edca7913efa6fd1008e8b27ab595d65a69efa774a6','EcOInqjs6bKX0XJ2','chV2EjHRr0-ds_AM');
INSERT INTO "owned_keys" VALUES('813edf3f78644138495efb1c982d94d4c50e183c74990e4a594aad094fd30452','EcOInqjs6bKX0XJ2','chV2EjHRr0-ds_AM');
INSERT INTO "owned_keys" VALUES('b71d103703b3b835b3c21629e61113318081eb2d1f2519ddffc19e8d6234e0e3','EcOInqjs6bKX0XJ2','chV2EjHRr0-ds_AM');
INSERT INTO "owned_keys" VALUES('c6bff29bc05324d121d8ce9c1754e9efb42446885ade86ff30f403c8e8b1c3f5','EcOInqjs6bKX0XJ2','chV2EjHRr0-ds_AM');
INSERT INTO "owned_keys" VALUES('d30cb6569cbf1dbd8412888382171091fe117254e075bd8274924658b481ef10','EcOInqjs6bKX0XJ2','chV2EjHRr0-ds_AM');
CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    colour TEXT NOT NULL,
    trim TEXT NOT NULL,
    created REAL NOT NULL,
    recovery TEXT UNIQUE -- the key of the recovery code
);
INSERT INTO "players" VALUES('EcOInqjs6bKX0XJ2','Ann','#ff4fa3','#10151c',1.7987105280865938663e+09,'99de9c77c901b6f81b57b173ae9c921f926c816541a7ff33215d8d4c030b92cc');
CREATE TABLE progress ( -- what can be known of a table without waking it
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        phase TEXT NOT NULL,
        waiting TEXT NOT NULL,
        deadline REAL,
        due REAL
    ) WITHOUT ROWID;
INSERT INTO "progress" VALUES('1rX4VvbHSzPjon0N','over','[]',NULL,NULL);
INSERT INTO "progress" VALUES('34AJ2KrRA_g80CJ9','lobby','[]',NULL,NULL);
INSERT INTO "progress" VALUES('zsE7hr4EIyf3fDfp','playing','[1]',1.80130252290750527384e+09,1.80130252290750527384e+09);
CREATE TABLE races ( -- in the order in which they were rated
    id INTEGER PRIMARY KEY,
    table_id TEXT NOT NULL UNIQUE, -- a race that counts for something outlives its table
    game TEXT NOT NULL,
    title TEXT NOT NULL,
    at REAL NOT NULL,
    entries INTEGER NOT NULL,
    unrated TEXT, -- why, if it is
    stage TEXT -- the step of a career that it won
);
INSERT INTO "races" VALUES(1,'1rX4VvbHSzPjon0N','downhill','Alpine Sprint',1798229872.97,129,'It began before this server kept ratings.',NULL);
CREATE TABLE ratings (
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    races INTEGER NOT NULL,
    PRIMARY KEY (player_id, game)
) WITHOUT ROWID;
CREATE TABLE results (
    race_id INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    bot TEXT,
    key TEXT, -- the seat's, for as long as no player has adopted it
    player_id TEXT REFERENCES players ON DELETE SET NULL,
    place INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    time INTEGER,
    summary TEXT NOT NULL,
    covered INTEGER NOT NULL, -- whether a bot ever played for its person
    rated_as TEXT, -- the player at the time, even if since merged or deleted
    rating_before REAL, -- null unless the race is rated
    rating_after REAL,
    race_game TEXT NOT NULL, -- repeated here, so that a profile is read from one index
    PRIMARY KEY (race_id, seat)
) WITHOUT ROWID;
INSERT INTO "results" VALUES(1,0,'Cat',NULL,NULL,'EcOInqjs6bKX0XJ2',1,1,140,'2:20',0,NULL,NULL,NULL,'downhill');
CREATE TABLE reviews ( -- the coach's, boiled down; made when a record is opened
    race_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (race_id, seat),
    FOREIGN KEY (race_id, seat) REFERENCES results ON DELETE CASCADE
);
CREATE TABLE scores (
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        leaderboard TEXT NOT NULL,
        time INTEGER NOT NULL,
        tiebreak INTEGER NOT NULL,
        pick TEXT NOT NULL,
        name TEXT NOT NULL,
        at REAL NOT NULL
    , player_id TEXT REFERENCES players ON DELETE CASCADE) WITHOUT ROWID;
CREATE TABLE server (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "server" VALUES('id','b67af16f');
INSERT INTO "server" VALUES('salt','DA15D00B91B04837F3213C211DCD5029');
CREATE TABLE subscriptions ( -- where a device takes pushes, and the keys that encrypt them
    device_id TEXT PRIMARY KEY REFERENCES devices ON DELETE CASCADE,
    endpoint TEXT NOT NULL UNIQUE,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL
);
CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        host TEXT NOT NULL, -- also on the sheet; here, it outlives damage to that
        sheet TEXT NOT NULL
    , active REAL NOT NULL DEFAULT 0);
INSERT INTO "tables" VALUES('34AJ2KrRA_g80CJ9','20cd9fea995c746a2e66e3aa6c8ae49f4975d3f3c5b108a30ef68eb678b2a60d','{"game":"downhill","host":"20cd9fea995c746a2e66e3aa6c8ae49f4975d3f3c5b108a30ef68eb678b2a60d","seats":[{"name":"Ann","key":"c6bff29bc05324d121d8ce9c1754e9efb42446885ade86ff30f403c8e8b1c3f5"},{"name":"Bot","bot":"rookie"},null,null,null],"options":{"track":"alpine-sprint"},"settings":{"hints":false,"clock":null,"away":null},"terms":0,"local":false,"imported":false,"assisted":false,"epoch":"95776027","rematch":null,"finishing":false,"removed":[],"receipts":{}}',1798710527.0);
INSERT INTO "tables" VALUES('zsE7hr4EIyf3fDfp','b71d103703b3b835b3c21629e61113318081eb2d1f2519ddffc19e8d6234e0e3','{"game":"downhill","host":"b71d103703b3b835b3c21629e61113318081eb2d1f2519ddffc19e8d6234e0e3","seats":[{"name":"Ann","key":"813edf3f78644138495efb1c982d94d4c50e183c74990e4a594aad094fd30452","ready":true},{"name":"Bob","key":"282a134f7f00981dc400c7edca7913efa6fd1008e8b27ab595d65a69efa774a6","ready":true}],"options":{"track":"alpine-sprint"},"settings":{"hints":false,"clock":2592000,"away":null},"terms":0,"local":false,"imported":false,"assisted":false,"epoch":"bd1fa701","rematch":null,"finishing":false,"removed":[],"receipts":{}}',1.79822986932558226587e+09);
INSERT INTO "tables" VALUES('1rX4VvbHSzPjon0N','d30cb6569cbf1dbd8412888382171091fe117254e075bd8274924658b481ef10','{"game":"downhill","host":"d30cb6569cbf1dbd8412888382171091fe117254e075bd8274924658b481ef10","seats":[{"name":"Cat","key":"0775d81cccd1d5a0f78dbd4b127e250c2e4632325dcd07942fbfa0e541ed4b57","away":"left"}],"options":{"track":"alpine-sprint"},"settings":{"hints":false,"clock":null,"away":null},"terms":0,"local":true,"imported":false,"assisted":true,"epoch":"e202f552","rematch":null,"finishing":true,"removed":[],"receipts":{}}',1.79822987297275161747e+09);
CREATE TABLE unfiled ( -- finished tables that wait for their archive and their results
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    at REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX progress_due ON progress (due) WHERE due IS NOT NULL;
CREATE INDEX scores_ranked ON scores (leaderboard, time);
CREATE INDEX tables_host ON tables (host);
CREATE INDEX progress_deadline ON progress (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX unfiled_at ON unfiled (at);
CREATE INDEX tables_active ON tables (active);
CREATE INDEX progress_lobbies ON progress (phase) WHERE phase = 'lobby';
CREATE INDEX competitions_due ON competitions (due) WHERE due IS NOT NULL;
CREATE INDEX competition_keys_key ON competition_keys (key);
CREATE INDEX devices_player ON devices (player_id);
CREATE INDEX owned_keys_player ON owned_keys (player_id);
CREATE INDEX owned_keys_device ON owned_keys (device_id);
CREATE INDEX members_key ON members (key);
CREATE INDEX scores_player ON scores (player_id);
CREATE INDEX chat_player ON chat (player_id) WHERE player_id IS NOT NULL;
CREATE UNIQUE INDEX results_player ON results (player_id, race_id) WHERE player_id IS NOT NULL;
CREATE INDEX results_record
    ON results (player_id, race_game, race_id, place, finished, rated_as, rating_before, rating_after)
    WHERE player_id IS NOT NULL;
CREATE INDEX results_key ON results (key) WHERE key IS NOT NULL;
CREATE TRIGGER forget_race AFTER DELETE ON tables BEGIN
    DELETE FROM races WHERE table_id = old.id AND unrated IS NOT NULL AND stage IS NULL;
END;
DELETE FROM "sqlite_sequence";
COMMIT;
PRAGMA user_version = 4;
