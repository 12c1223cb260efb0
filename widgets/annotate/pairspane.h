#pragma once

#include "learners/annotation/sample.h"
#include "widgets/annotate/studypane.h"

class QCheckBox;
class QPushButton;

namespace axiomat {

class AnswerDesk;
class ClassField;
class DocumentPairs;

/// The sample, and the reviewer's own answers. The sample is remembered for the file among the user's data.
class PairsPane : public StudyPane {
    Q_OBJECT

public:
    PairsPane(Document& document, Question question, Banner& banner);

    /// Puts the cursor in a class field: the second, if the first class is given.
    void startPair(TermId first);
    void drawSample();
    void makePackets();

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeBar();
    void addPair();
    void importSample();
    void recallSample();
    void setSample(std::vector<SampledPair> sample);
    void rememberSample();
    QString memoryPath() const;
    void score();

    DocumentPairs* m_pairs;
    AnswerDesk* m_desk;
    ClassField* m_first;
    ClassField* m_second;
    QCheckBox* m_blind;
    std::vector<SampledPair> m_sample;
    bool m_isNewSample = false; ///< the list has yet to show it
    Arguments m_scorerArguments;
    JobId m_scoring = 0;
};

} // namespace axiomat
